#include "engine/levels/maze/maze.h"

#include "base/array.h"
#include "engine/format1.h"
#include "engine/level.h"
#include "maze/bfs.h"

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
    bool sound = board->own.maze.goals.count > 0 && is_place(board, board->start) &&
                 (!board->in_rooms || rooms_are_sound(&board->grid));
    for (int32_t i = 0; i < board->own.maze.goals.count; i++) {
        sound = sound && is_place(board, board->own.maze.goals.cells[i]);
    }
    if (!sound) {
        return FAIL(failure, "the maze's start, goals or rooms are not on its floor");
    }
    if (!distances_measure(&board->to_exit, &board->grid, board->own.maze.goals.cells,
                           board->own.maze.goals.count)) {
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
    board_init(board, &MAZE_RULES);
    board->in_rooms = maze->in_rooms;
    Maze copy = {.in_rooms = maze->in_rooms, .start = maze->start};
    const bool copied = grid_copy(&copy.grid, &maze->grid) && cell_list_append(&copy.goals, &maze->goals);
    const bool made = (copied || FAIL_NO_MEMORY(failure)) && maze_choose_missing_ends(&copy, failure);
    board->grid = copy.grid;
    board->start = copy.start;
    board->own.maze.goals = copy.goals;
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

/* The player covers the goal that was reached. */
static char letter_at(const Board *board, const State *state, Cell cell)
{
    return distances_at(&board->to_exit, cell) == 0 && !cell_equal(cell, state->player) ? 'E' : '\0';
}

enum { MAX_GOALS = GRID_MAX_SIDE * GRID_MAX_SIDE };

/* Goals get no letter in a replay's rows: there may be millions. */
static const BoardLine LINES[] = {
    {"goal", LINE_PLACES, offsetof(Board, own.maze.goals), MAX_GOALS, .noun = "goals"},
};

static uint64_t hash_board(const Board *board)
{
    return format1_hash_board(board, NO_CELL, &board->own.maze.goals);
}

const Rules MAZE_RULES = {
    .id = LEVEL_MAZE,
    .name = "Maze",
    .max_rows = GRID_MAX_SIDE,
    .max_columns = GRID_MAX_SIDE,
    .word = "maze",
    .tile_letters = ".#",
    .hash_board = hash_board,
    .hash_state = format1_hash_plain_state,
    .letter_at = letter_at,
    .may_have_rooms = true,
    .lines = LINES,
    .line_count = COUNT_OF(LINES),
    .prepare = prepare,
    .check = walk_check,
    .act = walk_act,
    .judge = judge,
    .plan = plan_walk,
};
