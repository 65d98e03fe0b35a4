#include "base/flags.h"
#include "engine/levels/flood/flood.h"
#include "engine/mode.h"
#include "support/testing.h"

static const Grid FLOOD = {19, 50, NULL};

TEST(probabilities_are_read_as_people_type_them)
{
    static const struct {
        const char *text;
        int32_t permille;
    } CASES[] = {{".45", 450}, {"0.45", 450}, {" 0,45 ", 450}, {"45%", 450},
                 {"0", 0},     {"1", 1000},   {".4567", 457}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Failure failure;
        int32_t permille = -1;
        assert_true(number_read_permille(CASES[i].text, &permille, &failure));
        assert_int_equal(permille, CASES[i].permille);
    }
}

TEST(a_bad_probability_names_its_cause)
{
    static const char *const CASES[][2] = {{"45", "45%"},
                                           {"1.5", "more than 1"},
                                           {"1.00000001", "more than 1"},
                                           {"abc", "not a number"},
                                           {".", "not a number"},
                                           {"-1", "negative"},
                                           {"101%", "100%"},
                                           {"18446744073709551616", "more than 1"}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Failure failure;
        int32_t permille = 0;
        assert_false(number_read_permille(CASES[i][0], &permille, &failure));
        assert_mentions(failure.message, CASES[i][1]);
    }
}

TEST(a_seed_has_sixty_four_bits)
{
    Failure failure;
    uint64_t seed = 0;
    assert_true(number_read_u64("18446744073709551615", "the seed", &seed, &failure));
    assert_int_equal(seed, UINT64_MAX);
    assert_false(number_read_u64("18446744073709551616", "the seed", &seed, &failure));
}

static void assert_reads(const char *text, Cell expected)
{
    Failure failure;
    Cell cell;
    assert_true(coordinate_read(text, &FLOOD, &cell, &failure));
    assert_same_cell(cell, expected);
}

TEST(every_cell_has_a_coordinate)
{
    assert_reads("AC", (Cell){0, 2});
    assert_reads(" a, cC", (Cell){0, 28});
    assert_reads("SXX", (Cell){18, 49});
    for (int32_t i = 0; i < grid_area(&FLOOD); i++) {
        char text[COORDINATE_CAPACITY];
        coordinate_write(grid_cell(&FLOOD, i), text);
        assert_reads(text, grid_cell(&FLOOD, i));
    }
}

TEST(a_bad_coordinate_names_its_cause_and_keeps_a_good_row)
{
    static const char *const CASES[][2] = {
        {"TA", "no row T"}, {"ABC", "no column BC"}, {"AYY", "no column YY"}, {"7", "'7'"},
        {"A7", "'7'"},      {"A", "needs a column"}, {"ACCC", "too many"}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Failure failure;
        Cell cell;
        assert_false(coordinate_read(CASES[i][0], &FLOOD, &cell, &failure));
        assert_mentions(failure.message, CASES[i][1]);
        assert_same_cell(cell, (Cell){CASES[i][0][0] == 'A' ? 0 : -1, -1});
    }
}

TEST(flags_stand_on_either_side_of_the_file_and_end_at_two_dashes)
{
    Failure failure;
    int32_t level = 0;
    bool quick = false;
    const char *file = NULL;
    const Flag flags[] = {{"--level", flag_read_level, &level}, {"--quick", NULL, &quick}};
    assert_true(flags_read(flags, 2, (char *[]){"--quick", "-", "--level=3"}, 3, &file, &failure));
    assert_true(quick && level == 3);
    assert_string_equal(file, "-");
    file = NULL;
    assert_true(flags_read(flags, 2, (char *[]){"--", "--level"}, 2, &file, &failure));
    assert_string_equal(file, "--level");
    assert_false(flags_read(flags, 2, (char *[]){"--quick=1"}, 1, NULL, &failure));
    assert_mentions(failure.message, "takes no value");
}

TEST(two_dashes_are_a_value_only_after_an_equals_sign)
{
    Failure failure;
    const char *name = NULL;
    bool quick = false;
    const Flag flags[] = {{"--name", flag_read_text, (void *)&name}, {"--quick", NULL, &quick}};
    char *apart[] = {"--name", "--", "--quick"};
    assert_false(flags_read(flags, 2, apart, 3, NULL, &failure));
    assert_mentions(failure.message, "--name needs a value");
    assert_false(quick || flags_mention(apart, 3, "--quick"));
    char *joined[] = {"--name=--", "--quick"};
    assert_true(flags_read(flags, 2, joined, 2, NULL, &failure));
    assert_string_equal(name, "--");
    assert_true(quick && flags_mention(joined, 2, "--quick"));
}

TEST(a_coordinate_is_unfinished_only_while_more_letters_could_mend_it)
{
    assert_true(coordinate_is_unfinished(" ", &FLOOD) && coordinate_is_unfinished("s,", &FLOOD));
    assert_false(coordinate_is_unfinished("T", &FLOOD));
    assert_false(coordinate_is_unfinished("AC", &FLOOD));
    assert_false(coordinate_is_unfinished("A7", &FLOOD));
}

TEST(a_cell_has_a_comma_and_a_size_an_x)
{
    static const NumberRange SIDES[2] = {{"the width", 1, 9}, {"the height", 1, 5}};
    Failure failure;
    int32_t sides[2];
    assert_true(number_read_position("3, 4", sides, &failure) && sides[0] == 3 && sides[1] == 4);
    assert_false(number_read_position("3x4", sides, &failure));
    assert_mentions(failure.message, "not a position like 0,1");
    assert_true(number_read_pair("9X5", "2x2", SIDES, sides, &failure) && sides[0] == 9 && sides[1] == 5);
    assert_false(number_read_pair("9x6", "2x2", SIDES, sides, &failure));
    assert_mentions(failure.message, "the height");
    assert_false(number_read_pair("3,4", "2x2", SIDES, sides, &failure));
    assert_mentions(failure.message, "not a size like 2x2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(probabilities_are_read_as_people_type_them),
        cmocka_unit_test(a_bad_probability_names_its_cause),
        cmocka_unit_test(a_seed_has_sixty_four_bits),
        cmocka_unit_test(every_cell_has_a_coordinate),
        cmocka_unit_test(a_bad_coordinate_names_its_cause_and_keeps_a_good_row),
        cmocka_unit_test(flags_stand_on_either_side_of_the_file_and_end_at_two_dashes),
        cmocka_unit_test(two_dashes_are_a_value_only_after_an_equals_sign),
        cmocka_unit_test(a_coordinate_is_unfinished_only_while_more_letters_could_mend_it),
        cmocka_unit_test(a_cell_has_a_comma_and_a_size_an_x),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
