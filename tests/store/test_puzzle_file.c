#include "store/puzzle_text.h"
#include "support/testing.h"

#define HEAD "mazebound puzzle 1\n"
#define CLEAN HEAD "title Café 2\npots 2\n@.#_C\nR_.ZE\n"

static void assert_reads_as_clean(const char *bytes, size_t size)
{
    Puzzle puzzle;
    Failure failure;
    assert_true(puzzle_file_is_one(bytes, size));
    if (!puzzle_file_parse(&puzzle, bytes, size, "p.txt", &failure)) {
        fail_msg("%s", failure.message);
    }
    char written[sizeof CLEAN + 1] = "";
    FILE *stream = tmpfile();
    assert_non_null(stream);
    puzzle_file_write(stream, &puzzle);
    assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
    assert_int_equal(fread(written, 1, sizeof CLEAN, stream), strlen(CLEAN));
    fclose(stream);
    assert_string_equal(written, CLEAN);
}

TEST(a_file_reads_the_same_however_it_was_saved)
{
    static const char *const FORMS[] = {
        CLEAN,
        "\xEF\xBB\xBF" CLEAN "\x1A",
        HEAD "pots 2\ntitle Café 2\n@.#_C\nR_.ZE",
        HEAD "@.#_C\nR_.ZE\npots: 2\ntitle: Café 2\n",
        "MazeBound  PUZZLE 1\r\nTITLE Café 2\r\nPots 2\r\n@.#_c\r\nr_.ze\r\n",
        "mazebound puzzle 1\rtitle Café 2\r\rpots 2\r\r\n@.#_C\rR_.ZE\r",
        "\n \n\tmazebound puzzle 1 \n\n  title\tCafé 2  \n pots   2\n\n    @.#_C\t\n\n\xC2\xA0R_.ZE \n\n",
    };
    for (int32_t i = 0; i < COUNT_OF(FORMS); i++) {
        assert_reads_as_clean(FORMS[i], strlen(FORMS[i]));
    }
}

TEST(utf16_reads_in_either_order)
{
    static const char LATIN[] = HEAD "title Caf\xE9 2\r\npots 2\r\n@.#_C\r\nR_.ZE\r\n";
    for (size_t high = 0; high <= 1; high++) {
        char bytes[2 * sizeof LATIN] = {0};
        bytes[high] = '\xFE';
        bytes[!high] = '\xFF';
        for (size_t i = 0; LATIN[i] != '\0'; i++) {
            bytes[2 + 2 * i + !high] = LATIN[i];
        }
        assert_reads_as_clean(bytes, sizeof bytes);
    }
}

TEST(each_fault_is_named_with_its_place)
{
    static const char *const FAULTS[][2] = {
        {"", "p.txt is empty"},
        {HEAD "pots 1\n", "p.txt has no board"},
        {"\ntitle A\n@.E\n", "line 2: a puzzle file begins with the line \"mazebound puzzle 1\""},
        {"mazebound replay 1\n", "line 1: this is a replay"},
        {"mazebound puzzle 2\n???\n", "line 1: this puzzle has format 2 and needs a newer"},
        {"mazebound puzzle\n@E\n", "line 1: the format's number"},
        {HEAD "..E\n", "p.txt: the puzzle has no player @"},
        {HEAD "..@\n", "p.txt: the puzzle has no exit E"},
        {HEAD "@.E\r\n\r\n  .E.\n", "line 4, column 4: a second exit"},
        {HEAD "@@E\n", "line 2, column 2: a second player"},
        {HEAD "@.E\r\r..\r", "line 4: ragged rows: this one has a length of 2, the first of 3"},
        {HEAD "@.E\n...Z\n", "line 3: ragged rows: this one has a length of 4"},
        {HEAD "@█E\n", "line 2, column 2: unknown character '█'"},
        {HEAD "@ E\n", "line 2, column 2: unknown character ' '"},
        {HEAD "@\x1B"
              "E\n",
         "unknown character '?'"},
        {HEAD "@E.......................\n", "line 2: the row has 25 cells; a puzzle has at most 24 columns"},
        {HEAD "@\nE\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n", "line 18: a puzzle has at most 16 rows"},
        {HEAD "@EZRZRZ\n", "line 2, column 7: a puzzle has at most 4 hunters"},
        {HEAD "@ECCCCCCC\n", "line 2, column 9: a puzzle has at most 6 coins"},
        {HEAD "_._._._._._._._._.\n@_E_._._._._._._._\n", "at most 16 pools; one more begins at (1, 15)"},
        {HEAD "pots 4\n@E\n", "line 2: the number of pots"},
        {HEAD "pots 1\npots 2\n@E\n", "line 3: a second \"pots\" line"},
        {HEAD "title A\ntitle B\n@E\n", "line 3: a second \"title\" line"},
        {HEAD "title 0123456789012345678901234567890123456789012345678901234567890123\n",
         "line 2: a title has at most 63"},
        {HEAD "@E\n" HEAD "@E\n", "line 3: a second puzzle"},
    };
    for (int32_t i = 0; i < COUNT_OF(FAULTS); i++) {
        Puzzle puzzle;
        Failure failure;
        assert_false(puzzle_file_parse(&puzzle, FAULTS[i][0], strlen(FAULTS[i][0]), "p.txt", &failure));
        assert_mentions(failure.message, FAULTS[i][1]);
    }
}

TEST(nothing_after_a_zero_byte_is_dropped_in_silence)
{
    static const char BYTES[] = HEAD "@.E\n\0.Z.\n";
    Puzzle puzzle;
    Failure failure;
    assert_false(puzzle_file_parse(&puzzle, BYTES, sizeof BYTES - 1, "p.txt", &failure));
    assert_mentions(failure.message, "binary");
}

TEST(a_maze_with_a_like_title_is_no_puzzle)
{
    static const char MAZE[] = "Mazebound puzzle\n#####\n#S.E#\n#####\n";
    assert_false(puzzle_file_is_one(MAZE, strlen(MAZE)));
    assert_false(puzzle_file_lacks_first_line("@.#\n..E\n", strlen("@.#\n..E\n")));
    assert_true(puzzle_file_lacks_first_line("@.#\nZ.E\n", strlen("@.#\nZ.E\n")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(utf16_reads_in_either_order),
        cmocka_unit_test(each_fault_is_named_with_its_place),
        cmocka_unit_test(nothing_after_a_zero_byte_is_dropped_in_silence),
        cmocka_unit_test(a_maze_with_a_like_title_is_no_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
