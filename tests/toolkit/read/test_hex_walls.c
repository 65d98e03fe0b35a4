#include <stdio.h>

#include "maze/carve.h"
#include "support/testing.h"
#include "toolkit/read.h"

static bool read_hex(Maze *maze, const char *text, Failure *failure)
{
    MazeFile file;
    const bool read = maze_file_parse(&file, text, strlen(text), "hex", (MazeReading){0}, failure);
    assert_int_equal(file.family, FAMILY_HEX_WALLS);
    *maze = file.maze;
    return read;
}

static void assert_other_family(const char *text, const char *walls)
{
    MazeFile file;
    Failure failure;
    if (maze_file_parse(&file, text, strlen(text), "hex", (MazeReading){.walls = walls}, &failure)) {
        maze_free(&file.maze);
    }
    assert_int_not_equal(file.family, FAMILY_HEX_WALLS);
}

static void write_hex(char *out, const Grid *grid)
{
    for (int32_t row = 1; row < grid->rows; row += 2) {
        for (int32_t column = 1; column < grid->columns; column += 2) {
            *out++ = "0123456789ABCDEF"[!grid_is_floor(grid, (Cell){row - 1, column}) +
                                        2 * !grid_is_floor(grid, (Cell){row, column + 1}) +
                                        4 * !grid_is_floor(grid, (Cell){row + 1, column}) +
                                        8 * !grid_is_floor(grid, (Cell){row, column - 1})];
        }
        *out++ = '\n';
    }
    snprintf(out, 40, "\n0,0\n%d,%d\nEESWN\n", grid->columns / 2 - 1, grid->rows / 2 - 1);
}

TEST(a_maze_in_hex_walls_reads_back_the_same)
{
    for (int32_t round = 0; round < 100; round++) {
        const CarveSpec spec = {3 + round % 9 * 2, 5 + round % 7 * 2, true,
                                CARVE_KRUSKAL,     round % 3 * 400,   .seed = (uint64_t)round};
        Maze maze;
        Maze copy;
        Failure failure;
        char text[256] = "Maze 1\n";
        assert_true(maze_generate(&maze, &spec, &failure));
        write_hex(text + (round % 2 == 0 ? strlen(text) : 0), &maze.grid);
        assert_true(read_hex(&copy, text, &failure));
        assert_int_equal(copy.grid.columns, spec.columns);
        assert_memory_equal(copy.grid.tiles, maze.grid.tiles, (size_t)grid_area(&maze.grid));
        assert_same_cell(copy.start, (Cell){1, 1});
        assert_same_cell(copy.goals.cells[0], (Cell){spec.rows - 2, spec.columns - 2});
        maze_free(&copy);
        maze_free(&maze);
    }
}

TEST(two_gaps_serve_as_ends)
{
    Maze maze;
    Failure failure;
    assert_true(read_hex(&maze, "553\nd54\n", &failure));
    assert_same_cell(maze.start, (Cell){1, 1});
    assert_same_cell(maze.goals.cells[0], (Cell){3, 5});
    assert_false(grid_is_floor(&maze.grid, (Cell){1, 0}));
    maze_free(&maze);
}

TEST(a_tab_may_indent_the_ends_too)
{
    Maze maze;
    assert_true(read_hex(&maze, "\tD53\n\tD56\n\n\t0,0\n\t0,1\n", &(Failure){""}));
    assert_same_cell(maze.goals.cells[0], (Cell){3, 1});
    maze_free(&maze);
}

TEST(faults_are_refused_with_their_place)
{
    static const char *const CASES[][2] = {
        {"D53\nD57\n", "line 2: hex walls disagree: room 2,1 (x,y) has a wall to the north"},
        {"F53\nD56\n", "line 1: hex walls disagree: room 1,0 (x,y) has no wall to the west"},
        {"D53\nD6\n", "line 2: this row"},
        {"D53\nD56\n\n0,0\n1,2\n", "1,2 is off the grid"},
        {"D53\nD56\n\n0,0\n", "line 4: after the rows"},
        {"D53\nD56\n\nD53\nD56\n", "line 4: after the rows"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Maze maze;
        Failure failure;
        assert_false(read_hex(&maze, CASES[i][0], &failure));
        assert_mentions(failure.message, CASES[i][1]);
    }
}

TEST(a_matrix_is_left_alone)
{
    static const char *const TEXTS[] = {
        "111\n101", "1111\n1A0B", "AE", "1111\n1231\n1111", "010\n000\n\n0,0\n2,1", "", "15\n###\n#S#"};
    for (int32_t i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_other_family(TEXTS[i], NULL);
    }
    assert_other_family("777\n707\n777", "7");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_maze_in_hex_walls_reads_back_the_same),
        cmocka_unit_test(two_gaps_serve_as_ends),
        cmocka_unit_test(a_tab_may_indent_the_ends_too),
        cmocka_unit_test(faults_are_refused_with_their_place),
        cmocka_unit_test(a_matrix_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
