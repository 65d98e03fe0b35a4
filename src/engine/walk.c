#include "engine/chase.h"

Verdict walk_check(const Board *board, const State *state, Action action)
{
    if (action.kind != ACTION_STEP) {
        return action.kind == ACTION_WAIT ? VERDICT_ALLOWED : VERDICT_IGNORED;
    }
    return grid_is_floor(&board->grid, cell_step(state->player, action.direction)) ? VERDICT_ALLOWED
                                                                                   : VERDICT_BLOCKED;
}

static void pick_up(const Board *board, State *state, Events *events)
{
    const int32_t coin = board_coin_at(board, state->player);
    if (coin >= 0 && !coin_set_has(state->coins, coin) && level_hunter_at(board, state, state->player) < 0) {
        state->first_coin = state->coins == 0 ? coin : state->first_coin;
        state->coins = coin_set_with(state->coins, coin);
        state->just_picked_up = true;
        events_add(events, EVENT_COIN_TAKEN, state->player);
    }
}

void walk_act(const Board *board, State *state, Action action, Events *events)
{
    state->just_picked_up = false;
    if (action.kind == ACTION_WAIT) {
        state->moves += board_is_hunted(board);
        events_add(events, EVENT_WAITED, state->player);
        return;
    }
    state->came_from = state->player;
    for (int32_t square = 0; square < board_stride(board); square++) {
        state->player = cell_step(state->player, action.direction);
    }
    state->moves++;
    state->rest = STEP_TICKS;
    events_add_move(events, EVENT_STEPPED, state->came_from, state->player);
    pick_up(board, state, events);
}

static bool is_threatened(const Board *board, const State *state, Cell cell)
{
    for (int32_t i = 0; i < board->zombie_count; i++) {
        if (cell_equal(state->zombies[i].cell, cell) || cell_equal(state->zombies[i].next, cell)) {
            return true;
        }
    }
    return false;
}

bool walk_run_on(const Board *board, const State *state, Direction *heading)
{
    int32_t ways_on = 0;
    Direction way_on = *heading;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (direction != direction_opposite(*heading) &&
            grid_is_floor(&board->grid, cell_step(state->player, direction))) {
            ways_on++;
            way_on = direction;
        }
    }
    if (ways_on != 1 || state->just_picked_up || state->just_woke ||
        is_threatened(board, state, cell_step(state->player, way_on)) ||
        (board_is_hunted(board) &&
         chase_preview(board, state, action_step(way_on)).outcome == OUTCOME_CAUGHT)) {
        return false;
    }
    *heading = way_on;
    return true;
}
