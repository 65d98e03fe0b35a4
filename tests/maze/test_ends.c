/* The ends that a maze is given when its file names none. */
#include "maze/bfs.h"

#include "support/testing.h"

static Maze maze_without_ends(int32_t columns, const char *picture)
{
    Maze maze = {.start = NO_CELL};
    assert_true(grid_create(&maze.grid, (int32_t)strlen(picture) / columns, columns, TILE_FLOOR));
    for (int32_t i = 0; i < grid_area(&maze.grid); i++) {
        maze.grid.tiles[i] = picture[i] == '#' ? TILE_WALL : TILE_FLOOR;
    }
    return maze;
}

/* Frees the maze. */
static void assert_ends(Maze *maze, Cell start, Cell goal)
{
    Failure failure;
    assert_true(maze_choose_missing_ends(maze, &failure));
    assert_true(cell_equal(maze->start, start));
    assert_int_equal(maze->goals.count, 1);
    assert_true(cell_equal(maze->goals.cells[0], goal));
    maze_free(maze);
}

TEST(both_ends_go_far_apart_in_the_largest_region)
{
    Maze maze = maze_without_ends(9, "..#....#.");
    assert_ends(&maze, (Cell){0, 6}, (Cell){0, 3});
}

TEST(a_missing_end_stays_in_the_region_of_the_other)
{
    Maze maze = maze_without_ends(9, "..#....#.");
    maze.start = (Cell){0, 1};
    assert_ends(&maze, (Cell){0, 1}, (Cell){0, 0});
    maze = maze_without_ends(9, "..#....#.");
    assert_true(cell_list_push(&maze.goals, (Cell){0, 0}));
    assert_ends(&maze, (Cell){0, 1}, (Cell){0, 0});
}

TEST(given_ends_are_kept_even_with_no_path)
{
    Maze maze = maze_without_ends(3, ".#.");
    maze.start = (Cell){0, 0};
    assert_true(cell_list_push(&maze.goals, (Cell){0, 2}));
    assert_ends(&maze, (Cell){0, 0}, (Cell){0, 2});
}

TEST(solid_wall_is_refused)
{
    Maze maze = maze_without_ends(2, "####");
    Failure failure;
    assert_false(maze_choose_missing_ends(&maze, &failure));
    assert_string_equal(failure.message, "the maze has no floor to start on");
    maze_free(&maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_ends_go_far_apart_in_the_largest_region),
        cmocka_unit_test(a_missing_end_stays_in_the_region_of_the_other),
        cmocka_unit_test(given_ends_are_kept_even_with_no_path),
        cmocka_unit_test(solid_wall_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
