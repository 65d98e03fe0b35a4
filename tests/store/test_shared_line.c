#include "store/record.h"
#include "support/testing.h"

#define FIGURES "11 of 12 stars, 412 moves (par 400), 2:31, 0 hints, walls .45, 24 zombies, 5 tries"
#define LINE "Mazebound night 3, seed 217446, Levels 1-4: " FIGURES

static bool gives(const char *text, GameSetup due)
{
    SharedLine line;
    Failure failure;
    return shared_line_read(text, &line, &failure) && line.setup.night == due.night &&
           line.setup.seed == due.seed && line.setup.first_stage == due.first_stage && !line.setup.daily &&
           line.setup.wall_permille == due.wall_permille && line.setup.zombie_count == due.zombie_count;
}

static const GameSetup DUE = {.night = 3, .seed = 217446, .wall_permille = 450, .zombie_count = 24};

TEST(a_line_is_read_as_chat_programs_leave_it)
{
    static const char *const TEXTS[] = {
        LINE,
        "\xEF\xBB\xBF" LINE "\r\n",
        "[21:04] ada: beat this in Mazebound! “" LINE "” 🎉 3 walls to go",
        "> **Mazebound night 3**, seed `217446`, _Levels 1\\-4_: " FIGURES,
        "MAZEBOUND\u00A0NIGHT\u00A03,\u00A0SEED\u202F217\u200B446, LEVELS 1–4: " FIGURES,
        "> Mazebound night\r\n> 3, seed\r\n> 217446, Levels\n> 1-4: " FIGURES,
        "> " LINE "\nMine: " LINE,
    };
    for (int32_t i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_true(gives(TEXTS[i], DUE));
    }
    assert_true(gives("Mazebound, seed 7, Level 4: 3 of 3 stars, 99 moves (par 99), 0:25, 0 hints",
                      (GameSetup){.night = 1, .seed = 7, .first_stage = 3, NOT_SET, NOT_SET}));
    assert_true(
        gives("Mazebound daily, seed 20261225, Levels 1-4: 9 of 12 stars, 9 moves (par 9), 0:25, 1 hint",
              (GameSetup){.night = 1, .seed = 20261225, .wall_permille = 450, NOT_SET}));
}

TEST(a_line_that_is_cut_or_broken_anywhere_gives_its_own_boards_or_none)
{
    for (int at = 0; at < (int)strlen(LINE); at++) {
        const Message texts[] = {message_of("%.*s", at, LINE), message_of("%.*s…", at, LINE),
                                 message_of("%.*s %s", at, LINE, &LINE[at])};
        for (int32_t i = 0; i < COUNT_OF(texts); i++) {
            SharedLine line;
            Failure failure;
            assert_true(gives(texts[i].text, DUE) || !shared_line_read(texts[i].text, &line, &failure));
        }
    }
}

TEST(a_refusal_names_its_cause)
{
    static const char *const CASES[][2] = {
        {"Mazebound night 8, seed 5, Levels 1-4: " FIGURES, "night"},
        {"Mazebound night 2, seed 217,446, Levels 1-4: " FIGURES, "seed"},
        {"Mazebound night 2, seed 18446744073709551616, Levels 1-4: " FIGURES, "seed"},
        {"Mazebound night 2, seed 5, Levels 1-4: 11 of 12 st", "cut short"},
        {"Mazebound, seed 5, Set of ten: 30 of 30 stars", "Descent"},
        {LINE "\nMazebound night 3, seed 5, Levels 1-4: " FIGURES, "more than one"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        SharedLine line;
        Failure failure;
        assert_false(shared_line_read(CASES[i][0], &line, &failure));
        assert_mentions(failure.message, CASES[i][1]);
    }
}

TEST(every_line_that_is_written_reads_back)
{
    Random random = {5};
    for (int32_t i = 0; i < 2000; i++) {
        GameSetup due = {
            .night = 1 + i % NIGHT_COUNT, .seed = random_next(&random) >> i % 64, .first_stage = i % 3};
        due.wall_permille = i % (PERMILLE + 1);
        due.zombie_count = random_between(&random, MIN_ZOMBIES, MAX_ZOMBIES);
        const Record record = {.seed = due.seed,
                               .night = (uint64_t)due.night,
                               .first_level = (uint64_t)due.first_stage + 1,
                               .level = 4,
                               .won = true,
                               .tries = 4,
                               .is_redrawn = i % 2 == 1,
                               .wall_permille = (uint64_t)due.wall_permille,
                               .zombies = (uint64_t)due.zombie_count};
        Message text;
        SharedLine line;
        Failure failure;
        record_write_line(&record, text.text, sizeof text.text);
        assert_true(gives(text.text, due) && shared_line_read(text.text, &line, &failure) &&
                    line.is_redrawn == record.is_redrawn);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_read_as_chat_programs_leave_it),
        cmocka_unit_test(a_line_that_is_cut_or_broken_anywhere_gives_its_own_boards_or_none),
        cmocka_unit_test(a_refusal_names_its_cause),
        cmocka_unit_test(every_line_that_is_written_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
