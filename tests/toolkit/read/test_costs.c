/* When digits are costs, and when they are in doubt. */
#include "support/maze_reading.h"
#include "support/testing.h"

static const MazeReading CHEAPEST = {.has_costs = true};

TEST(digits_are_costs_beside_dots_and_the_ends)
{
    assert_reads_as("S9.\n1#2\n..E\n", "S9./.#2/..E");
    assert_reads_as("3 3\n777\nS.2\n..E\n", "777/S.2/..E");
    assert_reads_as("Week 12\n\nS,9,.\n.,#,E\n", "S9./.#E");
    assert_reads_as("S..\n955\n75E\n", "S../955/75E"); /* its last rows pass for hex walls */
    assert_reads_as("#####\n#S9E#\n#####\n", "#####/#S9E#/#####");
    assert_reads_as("S1#\n..E\n", "S.#/..E");
    assert_reads_as("11111\n1S.E1\n11111\n", "#####/#S.E#/#####");
    assert_reads_with("S9.\n2.E\n", (MazeReading){.walls = "9"}, "S#./2.E");
}

TEST(digits_alone_are_costs_only_when_told)
{
    assert_refused("1811\n1818\n8881\n", "--cheapest");
    assert_refused("953\n935\n576\n", "--cheapest");
    assert_refused("553\n554\n", "--cheapest");      /* hex walls that agree */
    assert_refused("111\n151\n111\n", "--cheapest"); /* a closed border */
    assert_refused("[[9, 9, 9], [9, 2, 9], [9, 9, 9]]", "--cheapest");
    assert_reads_with("1811\n1818\n8881\n", CHEAPEST, ".8../.8.8/888.");
    assert_reads_with("[[1, 2, 3], [4, 5, 6]]", CHEAPEST, ".23/456");
    assert_reads_with("1 2 3 4 5\n9 9 9 9 9\n",
                      (MazeReading){.has_costs = true, .first_line = 1, .last_line = 2}, ".2345/99999");
    assert_reads_with("102\n203\n", (MazeReading){.has_costs = true, .walls = "0"}, ".#2/2#3");
}

TEST(no_row_of_digits_is_lost)
{
    static const char *const CASES[][2] = {{"2 2\n3 1\n1 3\n", "a size, or a row of costs"},
                                           {"1 2 3 4 5\n9 2 9 9 9\n", "number the columns"},
                                           {"#DIV/0!,1,6,3,7\n1,3,8,1,3\n2,1,3,6,5\n", "line 1: cell 1"},
                                           {"7,#REF!,#REF!,3,7\n1,3,8,1,3\n2,1,3,6,5\n", "line 1: cell 2"}};
    for (int32_t i = 0; i < 2 * COUNT_OF(CASES); i++) {
        const char *text = CASES[i / 2][0];
        const MazeReading reading = i % 2 == 0 ? CHEAPEST : (MazeReading){.walls = "9"};
        MazeFile file;
        Failure failure;
        assert_false(maze_file_parse(&file, text, strlen(text), "maze", reading, &failure));
        assert_mentions(failure.message, CASES[i / 2][1]);
    }
    assert_reads_with("  1 2 3\n  1 5 5\n  2 4 4\n", CHEAPEST, ".23/.55/244"); /* no numbers of pandas */
    assert_reads_with("234\n999\n919\n999\n", (MazeReading){.walls = "9"}, ".../###/#.#/###");
}

TEST(what_may_be_no_cost_is_in_doubt)
{
    static const char *const CASES[][2] = {{"010\n000\n", "costs run from 1 to 9"},
                                           {"1,2,3\n1,,3\n", "wall or floor"},
                                           {"1 12 3\n11 2 3\n", "longer numbers"},
                                           {"1 2\n4 5\n", "a size, or a row of costs"},
                                           {"1 2 3 4 5\n9 9 9 9 9\n", "number the columns"}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        MazeFile file;
        Failure failure;
        assert_false(maze_file_parse(&file, CASES[i][0], strlen(CASES[i][0]), "maze", CHEAPEST, &failure));
        assert_mentions(failure.message, CASES[i][1]);
    }
    assert_refused("S1.\n.1.\n..E\n", "--wall 1 or --cheapest");
    assert_refused("S0.\n.5.\n..E\n", "costs run from 1 to 9");
}

TEST(any_grid_of_dots_walls_and_digits_is_read_as_it_stands)
{
    enum { SIDE = 7, ROUNDS = 20000 };
    static const char *const GROUNDS[] = {"23456789", "..#23456789", "####.59", ".......9"};
    Random random = {1};
    for (int32_t round = 0; round < ROUNDS; round++) {
        const char *ground = GROUNDS[round % COUNT_OF(GROUNDS)];
        const int32_t rows = random_between(&random, 2, SIDE);
        const int32_t columns = random_between(&random, 3, SIDE);
        int32_t order[SIDE * SIDE];
        for (int32_t i = 0; i < rows * columns; i++) {
            order[i] = i;
        }
        random_shuffle(&random, order, rows * columns);
        char text[SIDE * (SIDE + 1)] = "";
        char picture[sizeof text] = "";
        memset(text, '\n', (size_t)(rows * (columns + 1) - 1));
        memset(picture, '/', strlen(text));
        for (int32_t i = 0; i < rows * columns; i++) {
            const int32_t at = order[i] + order[i] / columns;
            text[at] = picture[at] =
                *(i < 3 ? &"SE."[i] : &ground[random_below(&random, (int32_t)strlen(ground))]);
        }
        assert_reads_with(text, CHEAPEST, picture);
        assert_reads_as(text, picture);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(digits_are_costs_beside_dots_and_the_ends),
        cmocka_unit_test(digits_alone_are_costs_only_when_told),
        cmocka_unit_test(no_row_of_digits_is_lost),
        cmocka_unit_test(what_may_be_no_cost_is_in_doubt),
        cmocka_unit_test(any_grid_of_dots_walls_and_digits_is_read_as_it_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
