/* Open replays. The oracle is the ordinary replay of the game as it stood at each addition. */
#include <string.h>

#include "engine/game.h"
#include "store/replay.h"
#include "support/games.h"
#include "support/testing.h"

enum { SAVES = 7, MOST_BYTES = 1 << 16 };

typedef struct {
    char bytes[MOST_BYTES];
    size_t sizes[SAVES];
    char *texts[SAVES];
} Sitting;

/* Between them, the turns have moves, a change of pace, a note, retries, a win, a new board and idling. */
static void play_on(Game *game, int32_t turn, Random *random)
{
    Failure failure;
    const int32_t stage = game_try(game)->stage;
    if (turn == 1) {
        game->speed_percent = 70;
        game_note_answer(game);
    } else if (turn == 2) {
        assert_true(game_retry(game, stage, &failure) && game_retry(game, stage, &failure));
    } else if (turn == 3) {
        assert_true(game_retry(game, stage, &failure) && autoplay_try(game));
    } else if (turn == 4) {
        games_enter(game, stage + 1, false);
    }
    if (turn < SAVES - 1) {
        games_fumble(game, 60, random);
    }
}

static void record_sitting(Sitting *sitting, uint64_t seed)
{
    GameSetup setup = CAMPAIGN_FROM(0, seed);
    setup.mode = MODE_DESCENT_SET; /* whose boards are quick to read */
    Game game;
    Random random = {setup.seed};
    FILE *stream = tmpfile();
    games_begin(&game, setup);
    if (seed % 2 == 0) {
        game_note_answer(&game);
    }
    ReplayMark mark = replay_write_open(stream, &game);
    for (int32_t i = 0; i < SAVES; i++) {
        if (i > 0) {
            play_on(&game, i, &random);
            replay_add(stream, &game, &mark);
        }
        sitting->sizes[i] = (size_t)ftell(stream);
        sitting->texts[i] = games_text(&game);
    }
    rewind(stream);
    assert_int_equal(fread(sitting->bytes, 1, MOST_BYTES, stream), sitting->sizes[SAVES - 1]);
    fclose(stream);
    game_free(&game);
}

static void free_sitting(Sitting *sitting)
{
    for (int32_t i = 0; i < SAVES; i++) {
        free(sitting->texts[i]);
    }
}

static bool reads_as(const char *bytes, size_t size, const char *expected)
{
    Game game;
    Failure failure;
    const bool intact = replay_parse(&game, bytes, size, "open", &failure) == REPLAY_INTACT;
    if (intact) {
        char *text = games_text(&game);
        assert_string_equal(text, expected);
        free(text);
    }
    game_free(&game);
    return intact;
}

TEST(cut_at_any_byte_it_is_the_game_of_the_last_whole_addition)
{
    static Sitting sitting;
    for (uint64_t seed = 1; seed <= 2; seed++) {
        record_sitting(&sitting, seed);
        int32_t save = 0;
        for (size_t size = sitting.sizes[0]; size <= sitting.sizes[SAVES - 1]; size++) {
            save += save + 1 < SAVES && size + strlen("\n") >= sitting.sizes[save + 1];
            assert_true(reads_as(sitting.bytes, size, sitting.texts[save]));
        }
        free_sitting(&sitting);
    }
}

TEST(zeroes_that_a_power_cut_leaves_at_the_end_are_no_damage)
{
    static Sitting sitting;
    record_sitting(&sitting, 2);
    assert_true(reads_as(sitting.bytes, sitting.sizes[SAVES - 1] + 100, sitting.texts[SAVES - 1]));
    free_sitting(&sitting);
}

typedef struct {
    const char *mark;
    const char *line_end;
    size_t unit; /* bytes to a character */
    size_t low;  /* which of them holds ASCII */
} Saving;

static const Saving SAVINGS[] = {
    {"\xEF\xBB\xBF", "\r\n", 1, 0}, {"", "\r", 1, 0},         {"", "\r\r\n", 1, 0},
    {"\xFF\xFE", "\r\n", 2, 0},     {"\xFE\xFF", "\n", 2, 1},
};

/* The first `size` bytes of a sitting, as an editor would save them. */
static size_t save_again(const Sitting *sitting, size_t size, const Saving *saving, char out[MOST_BYTES])
{
    memset(out, 0, MOST_BYTES);
    size_t used = (size_t)snprintf(out, MOST_BYTES, "%s", saving->mark);
    for (size_t i = 0; i < size; i++) {
        const char single[] = {sitting->bytes[i], '\0'};
        for (const char *next = single[0] == '\n' ? saving->line_end : single; *next != '\0'; next++) {
            out[used + saving->low] = *next;
            used += saving->unit;
        }
    }
    return used;
}

TEST(saved_again_by_an_editor_it_is_the_same_game_even_when_cut)
{
    static Sitting sitting;
    static char bytes[MOST_BYTES];
    record_sitting(&sitting, 2);
    for (int32_t i = 0; i < COUNT_OF(SAVINGS); i++) {
        const size_t first = save_again(&sitting, sitting.sizes[SAVES - 2], &SAVINGS[i], bytes);
        const size_t last = save_again(&sitting, sitting.sizes[SAVES - 1] - strlen("\n"), &SAVINGS[i], bytes);
        const size_t whole = save_again(&sitting, sitting.sizes[SAVES - 1], &SAVINGS[i], bytes);
        assert_true(replay_is_one(bytes, whole));
        for (size_t size = first; size < last; size += SAVINGS[i].unit) {
            assert_true(reads_as(bytes, size, sitting.texts[SAVES - 2]));
        }
        assert_true(reads_as(bytes, last, sitting.texts[SAVES - 1]));
        assert_true(reads_as(bytes, whole, sitting.texts[SAVES - 1]));
    }
    free_sitting(&sitting);
}

TEST(a_changed_byte_in_an_addition_is_reported)
{
    static Sitting sitting;
    record_sitting(&sitting, 2);
    const size_t size = sitting.sizes[SAVES - 1];
    for (size_t i = sitting.sizes[0]; i + 1 < size; i++) {
        sitting.bytes[i] ^= 1;
        assert_false(reads_as(sitting.bytes, size, sitting.texts[SAVES - 1]));
        sitting.bytes[i] ^= 1;
    }
    free_sitting(&sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cut_at_any_byte_it_is_the_game_of_the_last_whole_addition),
        cmocka_unit_test(zeroes_that_a_power_cut_leaves_at_the_end_are_no_damage),
        cmocka_unit_test(saved_again_by_an_editor_it_is_the_same_game_even_when_cut),
        cmocka_unit_test(a_changed_byte_in_an_addition_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
