#include "engine/levels/maze/maze.h"

#include <string.h>

#include "base/array.h"
#include "engine/format1.h"
#include "engine/level.h"
#include "maze/bfs.h"

static bool is_place(const Board *board, Cell cell)
{
    return grid_is_floor(&board->grid, cell) &&
           (!board->in_rooms || (cell.row % 2 == 1 && cell.column % 2 == 1));
}

static bool refuse_ground(Failure *failure)
{
    return FAIL(failure, "the maze's start, goals or rooms are not on its floor");
}

static bool prepare(Board *board, Failure *failure)
{
    bool sound = board->own.maze.goals.count > 0 && is_place(board, board->start);
    for (int32_t i = 0; i < board->own.maze.goals.count; i++) {
        sound = sound && is_place(board, board->own.maze.goals.cells[i]);
    }
    return sound || refuse_ground(failure);
}

enum { SQUARES_A_STEP = 1 << 15 };

/* The rooms are checked, the distances to the goals measured, and the way walked to the nearest. */
typedef struct {
    int32_t checked; /* squares */
    Bfs bfs;
} Survey;

/* A step through a door must land in a room, so every door needs floor on both sides and no post is open. */
static bool check_rooms(const Grid *grid, Survey *survey)
{
    const int32_t end = min_int(survey->checked + 4 * SQUARES_A_STEP, grid_area(grid));
    for (; survey->checked < end; survey->checked++) {
        const Cell cell = grid_cell(grid, survey->checked);
        const bool is_room = cell.row % 2 == 1 && cell.column % 2 == 1;
        if (grid_tile(grid, cell) == TILE_FLOOR && !is_room && !square_is_between_rooms(grid, cell)) {
            return false;
        }
    }
    return true;
}

static Work measure(Board *board, Bfs *bfs, Failure *failure)
{
    const CellList *goals = &board->own.maze.goals;
    if (bfs->queue == NULL && !bfs_begin(bfs, &board->grid, goals->cells, goals->count)) {
        (void)FAIL_NO_MEMORY(failure);
        return WORK_FAILED;
    }
    BfsStep step;
    for (int32_t i = 0; i < SQUARES_A_STEP && bfs_step(bfs, &step); i++) {
    }
    if (bfs->head < bfs->tail) {
        return WORK_GOES_ON;
    }
    board->to_exit = bfs->distances;
    bfs->distances = (Distances){0};
    board->exit = board->start;
    const int32_t squares = distances_at(&board->to_exit, board->start);
    board->par = squares / board_stride(board);
    return squares != UNREACHED || FAIL(failure, "no path leads from the start to the goal") ? WORK_GOES_ON
                                                                                             : WORK_FAILED;
}

static Work survey_step(Board *board, Preparation *preparation, Failure *failure)
{
    Survey *survey = preparation->own;
    const int32_t area = grid_area(&board->grid);
    /* About half of a maze is floor. */
    preparation->permille = min_int(survey->bfs.head / (area / 2 / PERMILLE + 1), PERMILLE);
    if (board->in_rooms && survey->checked < area) {
        return check_rooms(&board->grid, survey) || refuse_ground(failure) ? WORK_GOES_ON : WORK_FAILED;
    }
    if (board->to_exit.moves == NULL) {
        return measure(board, &survey->bfs, failure);
    }
    for (int32_t i = 0; i < SQUARES_A_STEP && distances_at(&board->to_exit, board->exit) > 0; i++) {
        board->exit = distances_nearer(&board->to_exit, board->exit);
    }
    return distances_at(&board->to_exit, board->exit) > 0 ? WORK_GOES_ON : WORK_DONE;
}

static void free_survey(void *survey)
{
    bfs_free(&((Survey *)survey)->bfs);
}

static bool copy_distances(Board *copy, const Board *board)
{
    const size_t size = (size_t)grid_area(&board->grid) * sizeof(int32_t);
    int32_t *moves = malloc(size);
    copy->to_exit = board->to_exit;
    copy->to_exit.moves = moves != NULL ? memcpy(moves, board->to_exit.moves, size) : NULL;
    return moves != NULL;
}

static const LongPreparation SURVEYING = {sizeof(Survey), survey_step, free_survey, copy_distances};

bool maze_lay_board(Board *board, const Maze *maze, Failure *failure)
{
    board_init(board, &MAZE_RULES);
    board->in_rooms = maze->in_rooms;
    Maze copy;
    const bool laid =
        (maze_copy(&copy, maze) || FAIL_NO_MEMORY(failure)) && maze_choose_missing_ends(&copy, failure);
    board->grid = copy.grid;
    board->start = copy.start;
    board->own.maze.goals = copy.goals;
    free(copy.costs); /* play counts steps */
    board->exit = board->start;
    return laid;
}

bool maze_to_board(Board *board, const Maze *maze, Failure *failure)
{
    if (!maze_lay_board(board, maze, failure) || !board_prepare(board, failure)) {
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
    .long_preparation = &SURVEYING,
    .check = walk_check,
    .act = walk_act,
    .judge = judge,
    .plan = plan_walk,
};
