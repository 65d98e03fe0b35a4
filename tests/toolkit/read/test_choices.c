/* What a person has said about a maze file, as it is changed and as flags say it. */
#include "support/testing.h"
#include "toolkit/read.h"

TEST(a_character_has_one_role_and_an_end_one_character)
{
    MazeChoices choices = {0};
    maze_choices_assign(&choices, 'W', ROLE_WALL);
    maze_choices_assign(&choices, 'D', ROLE_WALL);
    maze_choices_assign(&choices, 'A', ROLE_START);
    maze_choices_assign(&choices, 'D', ROLE_START);
    assert_string_equal(maze_choices_flags(&choices).text, "--wall W --start D");
    assert_int_equal(maze_choices_role(&choices, 'A'), ROLE_UNKNOWN);
    maze_choices_assign(&choices, 'W', ROLE_FLOOR);
    maze_choices_assign(&choices, 'D', ROLE_GOAL);
    assert_string_equal(maze_choices_flags(&choices).text, "--goal D");
}

TEST(the_flags_are_quoted_for_a_shell_and_read_back_the_same)
{
    MazeReading reading = {0};
    const Flag flags[] = {MAZE_READING_FLAGS(&reading)};
    char *words[] = {"--wall", "#'", "--goal", "-", "--lines", "2-9", "--indent", "0", "--pitch", "2"};
    assert_true(flags_read(flags, COUNT_OF(flags), words, COUNT_OF(words), NULL, &(Failure){""}));
    const MazeChoices first = maze_choices_of(reading);
    const MazeChoices second = maze_choices_of(maze_choices_reading(&first));
    assert_string_equal(maze_choices_flags(&second).text,
                        "--wall '#'\\''' --goal '-' --lines 2-9 --indent 0 --pitch 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_character_has_one_role_and_an_end_one_character),
        cmocka_unit_test(the_flags_are_quoted_for_a_shell_and_read_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
