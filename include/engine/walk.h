/* The rules of walking, shared by the levels in which the player walks. */
#ifndef MAZEBOUND_ENGINE_WALK_H
#define MAZEBOUND_ENGINE_WALK_H

#include "engine/level.h"

/* Allows waits, and steps onto floor. */
Verdict walk_check(const Board *board, const State *state, Action action);

/* Moves the player, or waits, and picks up what lies there. */
void walk_act(const Board *board, State *state, Action action, Events *events);

/* Where a run that has just stepped in `*heading` goes next. False where it stops: at a junction, a dead end
 * or a piece that the player can see, and short of a cell that a zombie holds or is about to take. */
bool walk_run_on(const Board *board, const State *state, Direction *heading);

#endif
