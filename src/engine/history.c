#include "engine/game.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

/* A state with its zombies is hundreds of times the size of a replay's line. This holds 50,000 of the
 * largest. */
enum { MOST_HUNTED_BYTES = 256 << 20 };

void history_free(History *history)
{
    free(history->states);
    *history = (History){0};
}

static size_t kept_size(const Board *board)
{
    return offsetof(State, zombies) + (size_t)board->zombie_count * sizeof(Zombie);
}

bool history_is_full(const History *history, const Board *board)
{
    return board_is_hunted(board) && (size_t)history->depth * kept_size(board) >= MOST_HUNTED_BYTES;
}

static bool push(History *history, const Board *board, const State *state)
{
    const size_t size = kept_size(board);
    if (history_is_full(history, board)) {
        return false;
    }
    unsigned char *states = array_reserve(history->states, &history->capacity, history->depth + 1, size);
    if (states == NULL) {
        return false;
    }
    history->states = states;
    memcpy(states + (size_t)history->depth++ * size, state, size);
    return true;
}

void history_recall(const History *history, const Board *board, int32_t place, State *state)
{
    memcpy(state, history->states + (size_t)place * kept_size(board), kept_size(board));
}

bool history_copy_top(History *copy, const History *history, const Board *board, int32_t count)
{
    const int32_t depth = min_int(count, history->depth);
    const size_t size = kept_size(board);
    unsigned char *states = NULL;
    if (depth > 0) {
        states = array_new(depth, size);
        if (states == NULL) {
            return false;
        }
        memcpy(states, history->states + (size_t)(history->depth - depth) * size, (size_t)depth * size);
    }
    history_free(copy);
    *copy = *history;
    copy->states = states;
    copy->depth = copy->capacity = depth;
    return true;
}

static bool goes_back(Action action)
{
    return action.kind == ACTION_UNDO || action.kind == ACTION_RESTART;
}

static void go_back(History *history, const Board *board, State *state, Action action)
{
    const int32_t hints = state->hints;
    const int32_t moves = state->moves;
    if (action.kind == ACTION_UNDO) {
        history_recall(history, board, --history->depth, state);
    } else {
        level_begin(board, state);
    }
    state->hints = hints;
    state->moves = board_is_hunted(board) ? moves : state->moves;
}

bool history_is_spent(const History *history)
{
    return history->turn_limit > 0 && history->turns_taken >= history->turn_limit;
}

Verdict history_check(const History *history, const Board *board, const State *state, Action action)
{
    if (history_is_spent(history) || (history->turn_limit > 0 && action.kind == ACTION_HINT)) {
        return VERDICT_IGNORED;
    }
    if (!goes_back(action)) {
        return level_check(board, state, action);
    }
    const bool changes = action.kind == ACTION_UNDO ? history->depth > 0 : state->tick > 0;
    return board_offers_undo(board) && changes && state->outcome != OUTCOME_WON ? VERDICT_ALLOWED
                                                                                : VERDICT_IGNORED;
}

bool history_clock_runs(const History *history, const State *state)
{
    return history->clock > 0 && state->outcome == OUTCOME_PLAYING;
}

bool history_tick(History *history, const Board *board, State *state, Action action, Events *events)
{
    const Verdict verdict = history_check(history, board, state, action);
    if (verdict == VERDICT_ALLOWED && action.kind == ACTION_HINT) {
        return level_tick(board, state, action, events);
    }
    const bool can_be_undone = board_offers_undo(board) && action.kind != ACTION_UNDO;
    const bool acts = verdict == VERDICT_ALLOWED && (!can_be_undone || push(history, board, state));
    history->clock += acts || history_clock_runs(history, state);
    if (acts && goes_back(action)) {
        const Cell from = state->player;
        go_back(history, board, state, action);
        events->count = 0;
        events_add_move(events, action.kind == ACTION_UNDO ? EVENT_UNDONE : EVENT_RESTARTED, from,
                        state->player);
        return true;
    }
    history->turns_taken += acts;
    const bool acted =
        level_tick(board, state, acts || verdict == VERDICT_BLOCKED ? action : NO_ACTION, events);
    if (acted && history_is_spent(history) && state->outcome != OUTCOME_WON) {
        state->outcome = OUTCOME_OUT_OF_STEPS;
        events_add(events, EVENT_LOST, state->player);
    }
    return acted;
}
