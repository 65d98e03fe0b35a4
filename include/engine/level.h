/* Playing a board. The clock, the zombies and contact are the same in every level and live here; what
 * differs sits behind the board's Rules. */
#ifndef MAZEBOUND_ENGINE_LEVEL_H
#define MAZEBOUND_ENGINE_LEVEL_H

#include "engine/rules.h"

/* All of these need a prepared board. */
void level_begin(const Board *board, State *state);

/* What level_tick would make of the action. */
Verdict level_check(const Board *board, const State *state, Action action);

/* Replaces what `events` held with the answer to an action that takes no effect: a bump, or nothing. */
void level_refuse(const State *state, Action action, Verdict verdict, Events *events);

/* One tick: the player acts, then the zombies step if it is the beat. It replaces what `events` held, and
 * returns whether the action took place. No time passes before the first action, or after the end. */
bool level_tick(const Board *board, State *state, Action action, Events *events);

/* Which zombie stands on the cell, or -1. */
int32_t level_zombie_at(const Board *board, const State *state, Cell cell);

/* Whether the zombies stepped between two states of one try. */
bool level_beat_fell(const Board *board, const State *before, const State *after);

/* Whether the level, though it goes on, can no longer be won. */
bool level_is_doomed(const Board *board, const State *state);

/* 1 to 3 for a level that is won, otherwise 0, by its moves alone. A game may withhold the third. */
int32_t level_stars(const Board *board, const State *state);

/* Searches for a way to win from a state that is still being played. */
void level_plan(const Board *board, const State *state, Plan *plan);

#endif
