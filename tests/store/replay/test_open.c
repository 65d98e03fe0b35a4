/* Open replays, as the second release wrote them. Between them, the sample's additions have moves, a change
 * of pace, a note, retries, a win, a new board and idling. */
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

/* The game at the end of each addition must have an entry for each line so far that begins with a tick. */
static void record_sitting(Sitting *sitting)
{
    FILE *stream = fopen(SOURCE_DIR "/tests/release/inputs/open.replay", "rb");
    memset(sitting, 0, sizeof *sitting);
    assert_true(fread(sitting->bytes, 1, MOST_BYTES, stream) > 0);
    fclose(stream);
    int32_t save = 0;
    int32_t actions = 0;
    for (const char *line = sitting->bytes, *next = NULL; *line != '\0'; line = next) {
        const char *end = save == 0 ? "more" : "check";
        next = strchr(line, '\n') + 1;
        actions += *line >= '0' && *line <= '9';
        if (strncmp(line, end, strlen(end)) == 0 && next - line <= (long)strlen("check 12345678\n")) {
            Game game;
            Failure failure;
            sitting->sizes[save] = (size_t)(next - sitting->bytes);
            assert_int_equal(replay_parse(&game, sitting->bytes, sitting->sizes[save], "open", &failure),
                             REPLAY_INTACT);
            assert_int_equal(game.entry_count, actions);
            sitting->texts[save++] = games_text(&game);
            game_free(&game);
        }
    }
    assert_int_equal(save, SAVES);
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
    record_sitting(&sitting);
    int32_t save = 0;
    for (size_t size = sitting.sizes[0]; size <= sitting.sizes[SAVES - 1]; size++) {
        save += save + 1 < SAVES && size + strlen("\n") >= sitting.sizes[save + 1];
        assert_true(reads_as(sitting.bytes, size, sitting.texts[save]));
    }
    free_sitting(&sitting);
}

TEST(zeroes_that_a_power_cut_leaves_at_the_end_are_no_damage)
{
    static Sitting sitting;
    record_sitting(&sitting);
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
    record_sitting(&sitting);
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

static void assert_save_reads_as(const char *bytes, size_t size, const char *expected)
{
    FILE *stream = tmpfile();
    fwrite(bytes, 1, size, stream);
    rewind(stream);
    Game game;
    bool is_torn = false;
    Failure failure;
    assert_int_equal(replay_read_save(&game, &(Record){0}, stream, &is_torn, &failure), REPLAY_INTACT);
    char *text = games_text(&game);
    assert_string_equal(text, expected);
    free(text);
    game_free(&game);
    fclose(stream);
}

TEST(a_changed_byte_in_an_addition_is_reported_and_a_save_goes_on_from_the_one_before)
{
    static Sitting sitting;
    record_sitting(&sitting);
    const size_t size = sitting.sizes[SAVES - 1];
    for (size_t i = sitting.sizes[0], good = 0; i + 1 < size; i++) {
        sitting.bytes[i] ^= 1;
        assert_false(reads_as(sitting.bytes, size, sitting.texts[SAVES - 1]));
        good += i >= sitting.sizes[good + 1];
        assert_save_reads_as(sitting.bytes, size, sitting.texts[good]);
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
        cmocka_unit_test(a_changed_byte_in_an_addition_is_reported_and_a_save_goes_on_from_the_one_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
