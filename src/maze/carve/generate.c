#include "maze/carve.h"

#include "base/array.h"

static bool check_size(int32_t rows, int32_t columns, Failure *failure)
{
    if (min_int(rows, columns) < MAZE_MIN_SIDE || max_int(rows, columns) == MAZE_MIN_SIDE) {
        return FAIL(failure, "%dx%d is too small for a border, a start and a goal: the least is 3x4 or 4x3",
                    rows, columns);
    }
    return max_int(rows, columns) <= GRID_MAX_SIDE ||
           FAIL(failure, "%dx%d is too large: a side has at most %d squares", rows, columns, GRID_MAX_SIDE);
}

/* A side of four squares holds one room and a spare square, so there the corner is still wall. */
static void open_corner(Grid *grid, Cell corner)
{
    const Cell above = cell_step(corner, DIRECTION_UP);
    if (!grid_is_floor(grid, corner) && !grid_is_floor(grid, cell_step(corner, DIRECTION_LEFT))) {
        grid_set(grid, above, TILE_FLOOR);
    }
    grid_set(grid, corner, TILE_FLOOR);
}

bool maze_generate(Maze *maze, const CarveSpec *spec, Failure *failure)
{
    *maze = (Maze){.start = {1, 1}};
    if (!check_size(spec->rows, spec->columns, failure)) {
        return false;
    }
    CarveSpec bordered = *spec;
    bordered.border = true;
    const Cell goal = {spec->rows - 2, spec->columns - 2};
    if (!carve_maze(&maze->grid, &bordered) || !cell_list_push(&maze->goals, goal)) {
        maze_free(maze);
        return FAIL_NO_MEMORY(failure);
    }
    open_corner(&maze->grid, goal);
    if (spec->cost_permille > 0 && !maze_lay_costs(maze, spec->cost_permille, spec->seed)) {
        maze_free(maze);
        return FAIL_NO_MEMORY(failure);
    }
    return true;
}
