#include "maze/maze.h"

#include "base/array.h"

enum { WIDEST_PATCH = 4, COSTS_STREAM = 0xC057 };

bool maze_reserve_costs(Maze *maze)
{
    if (maze->costs == NULL) {
        maze->costs = array_new(grid_area(&maze->grid), sizeof *maze->costs);
    }
    return maze->costs != NULL;
}

bool maze_set_cost(Maze *maze, Cell square, int32_t cost)
{
    if (cost > 1 && !maze_reserve_costs(maze)) {
        return false;
    }
    if (maze->costs != NULL) {
        maze->costs[grid_index(&maze->grid, square)] = (uint8_t)(cost > 1 ? cost : 0);
    }
    return true;
}

int32_t maze_costly_squares(const Maze *maze)
{
    int32_t count = 0;
    for (int32_t i = 0; maze->costs != NULL && i < grid_area(&maze->grid); i++) {
        count += maze->costs[i] > 0;
    }
    return count;
}

int32_t maze_path_cost(const Maze *maze, const CellList *path)
{
    int32_t cost = 0;
    for (int32_t i = 0; i < path->count; i += maze_stride(maze)) {
        cost += cell_equal(path->cells[i], maze->start) ? 0 : maze_cost(maze, path->cells[i]);
    }
    return cost;
}

static bool is_plain_floor(const Maze *maze, Cell square)
{
    return grid_is_floor(&maze->grid, square) && maze_cost(maze, square) == 1 &&
           !cell_equal(square, maze->start) && !maze_is_goal(maze, square);
}

/* A disc of one cost, which leaves earlier patches as they are. Returns how many squares are still to lay. */
static int32_t lay_patch(Maze *maze, Cell centre, int32_t left, Random *random)
{
    const int32_t side = min_int(maze->grid.rows, maze->grid.columns);
    const int32_t radius = random_between(random, 1, clamp_int(side / WIDEST_PATCH, 1, WIDEST_PATCH));
    const int32_t cost = random_between(random, 2, MAX_COST);
    for (int32_t down = -radius; down <= radius; down++) {
        for (int32_t across = -radius; across <= radius && left > 0; across++) {
            const Cell square = {centre.row + down, centre.column + across};
            if (down * down + across * across <= radius * (radius + 1) && is_plain_floor(maze, square)) {
                left -= maze_set_cost(maze, square, cost);
            }
        }
    }
    return left;
}

/* The centres come in shuffled order, so that the last plain squares are found as quickly as the first. */
bool maze_lay_costs(Maze *maze, int32_t permille, uint64_t seed)
{
    const int32_t area = grid_area(&maze->grid);
    int32_t *centres = array_new(area, sizeof *centres);
    if (centres == NULL || !maze_reserve_costs(maze)) {
        free(centres);
        return false;
    }
    int32_t count = 0;
    for (int32_t i = 0; i < area; i++) {
        centres[count] = i;
        count += is_plain_floor(maze, grid_cell(&maze->grid, i));
    }
    Random random = {random_mix(seed, COSTS_STREAM)};
    random_shuffle(&random, centres, count);
    int32_t left = min_int(count - 1, (int32_t)(((int64_t)count * permille + PERMILLE - 1) / PERMILLE));
    for (int32_t i = 0; left > 0; i++) {
        if (maze->costs[centres[i]] == 0) {
            left = lay_patch(maze, grid_cell(&maze->grid, centres[i]), left, &random);
        }
    }
    free(centres);
    return true;
}
