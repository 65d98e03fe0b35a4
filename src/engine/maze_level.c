#include "engine/maze_level.h"

#include "engine/walk.h"

static bool is_place(const Board *board, Cell cell)
{
    return grid_is_floor(&board->grid, cell) &&
           (!board->in_rooms || (cell.row % 2 == 1 && cell.column % 2 == 1));
}

/* A step through a door must land in a room, so every door needs floor on both sides and no post is open. */
static bool rooms_are_sound(const Grid *grid)
{
    for (int32_t i = 0; i < grid_area(grid); i++) {
        const Cell cell = grid_cell(grid, i);
        const bool is_room = cell.row % 2 == 1 && cell.column % 2 == 1;
        if (grid->tiles[i] == TILE_FLOOR && !is_room && !square_is_between_rooms(grid, cell)) {
            return false;
        }
    }
    return true;
}

static bool prepare(Board *board, Failure *failure)
{
    bool sound = board->goals.count > 0 && is_place(board, board->start) &&
                 (!board->in_rooms || rooms_are_sound(&board->grid));
    for (int32_t i = 0; i < board->goals.count; i++) {
        sound = sound && is_place(board, board->goals.cells[i]);
    }
    if (!sound) {
        return FAIL(failure, "the maze's start, goals or rooms are not on its floor");
    }
    if (!distances_measure(&board->to_exit, &board->grid, board->goals.cells, board->goals.count)) {
        return FAIL_NO_MEMORY(failure);
    }
    if (distances_at(&board->to_exit, board->start) == UNREACHED) {
        return FAIL(failure, "no path leads from the start to the goal");
    }
    board->par = distances_at(&board->to_exit, board->start) / board_stride(board);
    board->exit = board->start;
    while (distances_at(&board->to_exit, board->exit) > 0) {
        board->exit = distances_nearer(&board->to_exit, board->exit);
    }
    return true;
}

/* The place that a search from `from` meets last; NO_CELL when memory runs out. */
static Cell farthest_from(const Board *board, const Cell *from, int32_t count)
{
    Bfs bfs;
    if (!bfs_begin(&bfs, &board->grid, from, count)) {
        return NO_CELL;
    }
    Cell farthest = from[0];
    BfsStep step;
    while (bfs_step(&bfs, &step)) {
        farthest = is_place(board, step.cell) ? step.cell : farthest;
    }
    bfs_free(&bfs);
    return farthest;
}

static Cell place_in_largest_region(const Board *board)
{
    Regions regions;
    if (!regions_find(&regions, &board->grid, REGIONS_OF_FLOOR)) {
        return NO_CELL;
    }
    Cell best = NO_CELL;
    for (int32_t i = 0; i < grid_area(&board->grid); i++) {
        const Cell cell = grid_cell(&board->grid, i);
        if (is_place(board, cell) && (!cell_exists(best) || regions.sizes[regions.numbers[i]] >
                                                                regions.sizes[regions_at(&regions, best)])) {
            best = cell;
        }
    }
    regions_free(&regions);
    return best;
}

static bool choose_missing_ends(Board *board)
{
    if (!cell_exists(board->start) && board->goals.count > 0) {
        board->start = farthest_from(board, board->goals.cells, board->goals.count);
    } else if (!cell_exists(board->start)) {
        const Cell anywhere = place_in_largest_region(board);
        board->start = cell_exists(anywhere) ? farthest_from(board, &anywhere, 1) : NO_CELL;
    }
    return cell_exists(board->start) &&
           (board->goals.count > 0 || cell_list_push(&board->goals, farthest_from(board, &board->start, 1)));
}

bool maze_to_board(Board *board, const Maze *maze, Failure *failure)
{
    board_init(board, LEVEL_MAZE);
    board->in_rooms = maze->in_rooms;
    board->start = maze->start;
    const bool copied = grid_copy(&board->grid, &maze->grid) && cell_list_append(&board->goals, &maze->goals);
    const bool made = (copied || FAIL_NO_MEMORY(failure)) &&
                      (choose_missing_ends(board) || FAIL(failure, "the maze has no floor to start on"));
    board->exit = board->start;
    if (!made || !board_prepare(board, failure)) {
        board_free(board);
        return false;
    }
    return true;
}

static Outcome judge(const Board *board, const State *state)
{
    return distances_at(&board->to_exit, state->player) == 0 ? OUTCOME_WON : OUTCOME_PLAYING;
}

static void plan_walk(const Board *board, const State *state, Plan *plan)
{
    plan_add_walk(plan, &board->to_exit, state->player, board_stride(board));
}

const Rules MAZE_RULES = {
    .name = "Maze",
    .max_rows = GRID_MAX_SIDE,
    .max_columns = GRID_MAX_SIDE,
    .prepare = prepare,
    .check = walk_check,
    .act = walk_act,
    .judge = judge,
    .plan = plan_walk,
};
