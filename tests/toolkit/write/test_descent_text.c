#include "support/scratch.h"
#include "support/testing.h"
#include "toolkit/write.h"

enum { LARGEST = 4 };

TEST(a_bad_string_names_its_cause)
{
    static const char *const CASES[][2] = {{"GRY GRB GRY", "letter 6 is 'B'"},
                                           {"GGGGGGGGGG", "length is 10"},
                                           {"GGGG", "smallest maze is 3 by 3"},
                                           {"GGGG GGGG GGGG GGGG G", "larger than 4 by 4"}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Grid grid;
        Failure failure;
        assert_false(descent_read_grid(&grid, CASES[i][0], strlen(CASES[i][0]), LARGEST, &failure));
        assert_mentions(failure.message, CASES[i][1]);
    }
}

TEST(on_a_terminal_each_letter_has_its_colour_and_the_path_is_reversed)
{
    static const char TEXT[] = "\xEF\xBB\xBFgry\r\nGGR\r\nRRG";
    Descent descent = {.source = {0, 0}, .destination = {2, 2}};
    Failure failure;
    bool solved = false;
    assert_true(descent_read_grid(&descent.grid, TEXT, strlen(TEXT), LARGEST, &failure));
    FILE *file = fopen(scratch_path("out"), "wb");
    assert_non_null(file);
    assert_true(descent_print(file, &descent, true, &solved, &failure) && solved);
    fclose(file);
    assert_mentions(scratch_read("out"),
                    "\033[32;7mG\033[0m\033[31mR\033[0m\033[33mY\033[0m\n\033[32mG\033[0m\033[32;7mG");
    assert_mentions(scratch_read("out"), "Valid path found: [(0, 0), (1, 1), (2, 2)]\n");
    grid_free(&descent.grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_string_names_its_cause),
        cmocka_unit_test(on_a_terminal_each_letter_has_its_colour_and_the_path_is_reversed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
