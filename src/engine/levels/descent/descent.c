/* Every move goes one row down, so all paths have one length and maze/descent.h finds them row by row. The
 * plan takes moves back until a path leads on from where the player stands, and follows it. */
#include "engine/levels/descent/descent.h"

#include "engine/format1.h"

bool descent_to_board(Board *board, const Descent *descent, Failure *failure)
{
    board_init(board, &DESCENT_RULES);
    board->start = descent->source;
    board->exit = descent->destination;
    const bool made =
        (grid_copy(&board->grid, &descent->grid) || FAIL_NO_MEMORY(failure)) && board_prepare(board, failure);
    if (!made) {
        board_free(board);
    }
    return made;
}

Cell descent_step(Cell cell, Direction direction)
{
    return (Cell){cell.row + 1, cell_step(cell, direction).column};
}

Cell descent_cell_left(const Board *board, const State *state, int32_t move)
{
    return (Cell){board->start.row + move, state->own.descent.columns_left[move]};
}

bool descent_has_path(const Board *board)
{
    return board->par > 0 || cell_equal(board->start, board->exit);
}

/* The cells of the path from `from`, 0 if there is none, or -1 when memory runs out. */
static int32_t find_path(const Board *board, Cell from, Cell path[DESCENT_MAX_PLAYED])
{
    return descent_solve(&(Descent){board->grid, from, board->exit}, path);
}

/* A maze with no path is won by the claim, which is no move. */
static bool prepare(Board *board, Failure *failure)
{
    if (!board_check_pieces(board, failure)) {
        return false;
    }
    Cell path[DESCENT_MAX_PLAYED];
    const int32_t length = find_path(board, board->start, path);
    board->par = length > 0 ? length - 1 : 0;
    return length >= 0 || FAIL_NO_MEMORY(failure);
}

/* The first board of a seed is the one that `mazetool descent` makes. */
static bool generate(Board *board, Generation *generation)
{
    const Recipe *recipe = &generation->recipe;
    Random *random = &generation->random;
    const uint64_t seed = recipe->variant == 0 ? recipe->seed : random_next(random);
    Descent descent;
    if (!(recipe->size > 0 ? descent_make_single(&descent, recipe->size, seed)
                           : descent_make_for_set(&descent, recipe->stage, seed))) {
        return false;
    }
    board->grid = descent.grid;
    board->start = descent.source;
    board->exit = descent.destination;
    Failure failure;
    return board_prepare(board, &failure);
}

static Verdict check(const Board *board, const State *state, Action action)
{
    if (action.kind != ACTION_STEP) {
        return action.kind == ACTION_CLAIM ? VERDICT_ALLOWED : VERDICT_IGNORED;
    }
    const bool open = action.direction == DIRECTION_UP
                          ? state->moves > 0
                          : grid_is_floor(&board->grid, descent_step(state->player, action.direction));
    return open ? VERDICT_ALLOWED : VERDICT_BLOCKED;
}

static void act(const Board *board, State *state, Action action, Events *events)
{
    if (action.kind == ACTION_CLAIM) {
        state->own.descent.claimed = true;
        return;
    }
    state->came_from = state->player;
    if (action.direction == DIRECTION_UP) {
        state->player = descent_cell_left(board, state, --state->moves);
        state->own.descent.columns_left[state->moves] = 0;
    } else {
        state->own.descent.columns_left[state->moves++] = (uint8_t)state->player.column;
        state->player = descent_step(state->player, action.direction);
    }
    state->rest = STEP_TICKS;
    events_add_move(events, EVENT_STEPPED, state->came_from, state->player);
}

static Outcome judge(const Board *board, const State *state)
{
    if (state->own.descent.claimed) {
        return descent_has_path(board) ? OUTCOME_WRONG_CLAIM : OUTCOME_WON;
    }
    return cell_equal(state->player, board->exit) ? OUTCOME_WON : OUTCOME_PLAYING;
}

/* Every path has the same length. A right claim may be a guess, so it earns more than one star only from a
 * player who has walked down as far as the maze allows. */
static int32_t stars(const Board *board, const State *state)
{
    const Descent descent = {board->grid, board->start, board->exit};
    DescentSearch search;
    if (!state->own.descent.claimed || !descent_search_run(&search, &descent)) {
        return 3;
    }
    const int32_t deepest = search.row_count > 0 ? search.row : search.row - 1;
    descent_search_free(&search);
    return state->moves > 0 && state->player.row >= deepest ? 3 : 1;
}

static void plan_descent(const Board *board, const State *state, Plan *plan)
{
    if (!descent_has_path(board)) {
        plan_add(plan, (Action){.kind = ACTION_CLAIM});
        return;
    }
    Cell path[DESCENT_MAX_PLAYED];
    int32_t length = find_path(board, state->player, path);
    for (int32_t move = state->moves - 1; length == 0 && move >= 0; move--) {
        plan_add(plan, action_step(DIRECTION_UP));
        length = find_path(board, descent_cell_left(board, state, move), path);
    }
    for (int32_t i = 1; i < length; i++) {
        const bool straight = path[i].column == path[i - 1].column;
        plan_add(plan, straight ? action_step(DIRECTION_DOWN)
                                : action_towards(path[i - 1], (Cell){path[i - 1].row, path[i].column}));
    }
    plan->result = length > 0 ? PLAN_FOUND : PLAN_NOT_FOUND;
}

static uint64_t hash_state(const Board *board, const State *state)
{
    return format1_hash_state(board, state, (Format1State){.claimed = state->own.descent.claimed});
}

const Rules DESCENT_RULES = {
    .id = LEVEL_DESCENT,
    .name = "Descent",
    .max_rows = DESCENT_MAX_PLAYED,
    .max_columns = DESCENT_MAX_PLAYED,
    .generate = generate,
    .ends_with_answer = true,
    .word = "descent",
    .tile_letters = DESCENT_LETTERS,
    .hash_board = format1_hash_plain_board,
    .hash_state = hash_state,
    .prepare = prepare,
    .check = check,
    .act = act,
    .judge = judge,
    .stars = stars,
    .plan = plan_descent,
};
