/* The layer between a record and the rules, through which both play and playback tick: the record's clock,
 * and the earlier states that undo goes back to.
 *
 * The rules' clock, in the state, is turned back by undo. The record's only runs on, so it can date every
 * action. Hints are never undone. Undo and restart work after a loss but not after a win, and a restart can
 * itself be undone. A history starts as zeroes, and holds memory only if the level offers undo.
 *
 * A try may have a limit of turns, to which undo and restart give none back. It then has no hints, and unless
 * the last turn wins, the try is lost for good. */
#ifndef MAZEBOUND_ENGINE_HISTORY_H
#define MAZEBOUND_ENGINE_HISTORY_H

#include "engine/level.h"

typedef struct {
    int32_t clock;         /* 0 until the player first acts; it stands while the level is over */
    int32_t turns_taken;   /* every action but hints, undos and restarts, whether or not it was undone */
    int32_t turn_limit;    /* 0 for none */
    unsigned char *states; /* a stack; each is cut off after the zombies that the board has */
    int32_t depth;
    int32_t capacity;
} History;

void history_free(History *history);

/* The state at a place in the stack, of which 0 is the oldest. */
void history_recall(const History *history, const Board *board, int32_t place, State *state);

/* Makes `copy`, which is zeroed or in use, the same but for all except the top `count` states of the stack.
 * If memory runs out, it is left as it was. */
bool history_copy_top(History *copy, const History *history, const Board *board, int32_t count);

/* As level_check and level_tick, with undo and restart. If memory runs out, the action is ignored. */
Verdict history_check(const History *history, const Board *board, const State *state, Action action);
bool history_tick(History *history, const Board *board, State *state, Action action, Events *events);

/* Whether the limit of turns has been reached. */
bool history_is_spent(const History *history);

/* Whether a tick with no action moves the record's clock on. */
bool history_clock_runs(const History *history, const State *state);

#endif
