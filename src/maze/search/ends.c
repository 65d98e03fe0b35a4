/* Breadth-first search meets places in the order of their distance, so the last one that it meets is a
 * farthest. With no end to begin from, search twice: from anywhere to a farthest place, and from there to a
 * farthest again. In a maze without loops those two are the ends of a longest path, because a place farthest
 * from any other always ends one; with loops they are only far apart. Each search is linear in the
 * squares. */
#include "maze/bfs.h"

static bool is_open_place(const Maze *maze, Cell square)
{
    return grid_is_floor(&maze->grid, square) &&
           cell_equal(maze_square_of(maze, maze_place_of(maze, square)), square);
}

static bool find_farthest(const Maze *maze, const Cell *from, int32_t count, Cell *farthest, Failure *failure)
{
    Bfs bfs;
    if (!bfs_begin(&bfs, &maze->grid, from, count)) {
        return FAIL_NO_MEMORY(failure);
    }
    *farthest = from[0];
    BfsStep step;
    while (bfs_step(&bfs, &step)) {
        *farthest = is_open_place(maze, step.cell) ? step.cell : *farthest;
    }
    bfs_free(&bfs);
    return true;
}

static bool find_place_in_largest_region(const Maze *maze, Cell *place, Failure *failure)
{
    Regions regions;
    if (!regions_find(&regions, &maze->grid, REGIONS_OF_FLOOR)) {
        return FAIL_NO_MEMORY(failure);
    }
    int32_t largest = 0;
    for (int32_t i = 0; i < grid_area(&maze->grid); i++) {
        const Cell square = grid_cell(&maze->grid, i);
        if (is_open_place(maze, square) && regions.sizes[regions.numbers[i]] > largest) {
            largest = regions.sizes[regions.numbers[i]];
            *place = square;
        }
    }
    regions_free(&regions);
    return largest > 0 || FAIL(failure, "the maze has no floor to start on");
}

static bool choose_start(Maze *maze, Failure *failure)
{
    if (maze->goals.count > 0) {
        return find_farthest(maze, maze->goals.cells, maze->goals.count, &maze->start, failure);
    }
    Cell anywhere = NO_CELL;
    return find_place_in_largest_region(maze, &anywhere, failure) &&
           find_farthest(maze, &anywhere, 1, &maze->start, failure);
}

static bool choose_goal(Maze *maze, Failure *failure)
{
    Cell goal;
    return find_farthest(maze, &maze->start, 1, &goal, failure) &&
           (cell_list_push(&maze->goals, goal) || FAIL_NO_MEMORY(failure));
}

bool maze_choose_missing_ends(Maze *maze, Failure *failure)
{
    return (cell_exists(maze->start) || choose_start(maze, failure)) &&
           (maze->goals.count > 0 || choose_goal(maze, failure));
}
