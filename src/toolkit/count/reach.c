/* A solution through a square is at least as long as the way from the start to that square plus the way from
 * there to a goal. Two breadth-first searches give both for every square, and where their sum is over the
 * limit, the square becomes wall. That may leave new pockets, which are sealed. If the rest has too few
 * squares for a solution that is too long, the limit can be forgotten. */
#include "toolkit/count/methods.h"

#include "base/array.h"
#include "maze/backtrack.h"

static int32_t colour_of(Cell cell)
{
    return (cell.row + cell.column) % 2;
}

/* Walls up all floor from which a goal is more than `max_moves` away, the way from the start included. */
static bool wall_up_far_squares(Reach *reach)
{
    Maze *maze = &reach->maze;
    Distances from_start = {0};
    if (!distances_measure(&reach->to_goal, &maze->grid, maze->goals.cells, maze->goals.count) ||
        !distances_measure(&from_start, &maze->grid, &maze->start, 1)) {
        return false;
    }
    for (int32_t i = 0; i < grid_area(&maze->grid); i++) {
        const bool is_end = from_start.moves[i] == 0 || reach->to_goal.moves[i] == 0;
        if (!is_end && from_start.moves[i] + reach->to_goal.moves[i] > reach->max_moves) {
            maze->grid.tiles[i] = TILE_WALL;
        }
    }
    distances_free(&from_start);
    return true;
}

/* On a chessboard a path changes colour with each move, so the rarer colour bounds its length. */
static int32_t most_moves_possible(const Reach *reach)
{
    const Maze *maze = &reach->maze;
    int32_t squares[2] = {0}; /* of the start's colour, and of the other */
    for (int32_t i = 0; i < grid_area(&maze->grid); i++) {
        if (maze->grid.tiles[i] == TILE_FLOOR && reach->to_goal.moves[i] != UNREACHED) {
            squares[colour_of(grid_cell(&maze->grid, i)) ^ colour_of(maze->start)]++;
        }
    }
    int32_t most = 0;
    for (int32_t i = 0; i < maze->goals.count; i++) {
        const bool alike = colour_of(maze->goals.cells[i]) == colour_of(maze->start);
        most = max_int(most, alike ? 2 * min_int(squares[0] - 1, squares[1])
                                   : 2 * min_int(squares[0], squares[1]) - 1);
    }
    return most;
}

bool reach_find(Reach *reach, const Maze *maze, int32_t max_length)
{
    *reach = (Reach){.maze = {.start = maze->start}, .max_moves = (max_length - 1) * maze_stride(maze)};
    Maze *kept = &reach->maze;
    if (!grid_copy(&kept->grid, &maze->grid) || !cell_list_append(&kept->goals, &maze->goals) ||
        !wall_up_far_squares(reach) || !pockets_seal(&kept->grid, kept)) {
        return false;
    }
    distances_free(&reach->to_goal);
    if (!distances_measure(&reach->to_goal, &kept->grid, kept->goals.cells, kept->goals.count)) {
        return false;
    }
    reach->binds = reach->max_moves < most_moves_possible(reach);
    return true;
}

void reach_free(Reach *reach)
{
    maze_free(&reach->maze);
    distances_free(&reach->to_goal);
}
