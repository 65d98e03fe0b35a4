#include "engine/levels/light/light.h"

#include "engine/format1.h"
#include "engine/level.h"
#include "engine/levels/light/proof.h"

bool light_reaches_exit(const Board *board, const State *state)
{
    return distances_at(&board->to_exit, state->player) <= state->own.light.steps_left;
}

bool light_is_doomed(const Board *board, const State *state)
{
    return budget_needed(board, state->coins, state->player) > state->own.light.steps_left;
}

static bool prepare(Board *board, Failure *failure)
{
    if (!board_check_pieces(board, failure)) {
        return false;
    }
    if (!board_measure(board) || !budget_prepare(board)) {
        return FAIL_NO_MEMORY(failure);
    }
    board->par = budget_best_order(board, (LightPosition){board->start, 0, FIRST_STEPS}, 0).moves;
    return true;
}

static void act(const Board *board, State *state, Action action, Events *events)
{
    const bool exit_was_lit = light_reaches_exit(board, state);
    const bool was_doomed = light_is_doomed(board, state);
    walk_act(board, state, action, events);
    if (action.kind == ACTION_STEP || board_is_hunted(board)) {
        state->own.light.steps_left += state->just_picked_up ? STEPS_PER_COIN - 1 : -1;
    }
    if (!exit_was_lit && light_reaches_exit(board, state)) {
        events_add(events, EVENT_EXIT_SHOWN, board->exit);
    }
    if (!was_doomed && light_is_doomed(board, state)) {
        events_add(events, EVENT_DOOMED, state->player);
    }
}

static Outcome judge(const Board *board, const State *state)
{
    if (cell_equal(state->player, board->exit)) {
        return OUTCOME_WON;
    }
    return state->own.light.steps_left == 0 ? OUTCOME_OUT_OF_STEPS : OUTCOME_PLAYING;
}

/* Every turn of a hunted board burns a step, so the turn and the coins tell how many are left. */
static int32_t turns_to_win(const Board *board, Cell player, CoinSet coins, int32_t turn)
{
    const int32_t steps = FIRST_STEPS + STEPS_PER_COIN * coin_set_size(coins) - turn;
    const int32_t to_exit = distances_at(&board->to_exit, player);
    if (to_exit <= steps) {
        return to_exit;
    }
    for (int32_t coin = 0; coin < board->coin_count; coin++) {
        if (!coin_set_has(coins, coin) && budget_needed_by(board, coins, player, coin) <= steps) {
            return to_exit;
        }
    }
    return UNREACHED;
}

static void unprepare(Board *board)
{
    free(board->own.light.budget_table);
    board->own.light.budget_table = NULL;
}

static uint64_t hash_state(const Board *board, const State *state)
{
    return format1_hash_state(board, state, (Format1State){.steps_left = state->own.light.steps_left});
}

const Rules LIGHT_RULES = {
    .id = LEVEL_LIGHT,
    .name = "Last Light",
    .max_rows = ARENA_ROWS,
    .max_columns = ARENA_COLUMNS,
    .max_coins = MAX_COINS,
    .gait = GAIT_PATROL,
    .first_state = {.light = {FIRST_STEPS}},
    .generate = light_generate,
    .draw_night = light_draw,
    .turns_to_win = turns_to_win,
    .turns_run_out = true,
    .word = "light",
    .tile_letters = ".#",
    .hash_board = format1_hash_plain_board,
    .hash_state = hash_state,
    .unprepare = unprepare,
    .is_doomed = light_is_doomed,
    .prepare = prepare,
    .check = walk_check,
    .act = act,
    .judge = judge,
    .plan = light_planner_search,
};
