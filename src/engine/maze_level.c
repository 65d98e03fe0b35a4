#include "engine/maze_level.h"

#include "engine/walk.h"
#include "maze/ends.h"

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

bool maze_to_board(Board *board, const Maze *maze, Failure *failure)
{
    board_init(board, LEVEL_MAZE);
    board->in_rooms = maze->in_rooms;
    Maze copy = {.in_rooms = maze->in_rooms, .start = maze->start};
    const bool copied = grid_copy(&copy.grid, &maze->grid) && cell_list_append(&copy.goals, &maze->goals);
    const bool made = (copied || FAIL_NO_MEMORY(failure)) && maze_choose_missing_ends(&copy, failure);
    board->grid = copy.grid;
    board->start = copy.start;
    board->goals = copy.goals;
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
