/* Level 4, Last Light: reach the exit on a budget of steps, which coins top up. */
#ifndef MAZEBOUND_ENGINE_LEVELS_LIGHT_LIGHT_H
#define MAZEBOUND_ENGINE_LEVELS_LIGHT_LIGHT_H

#include "engine/level.h"

extern const Rules LIGHT_RULES;

/* Whether the exit is within the steps left. */
bool light_reaches_exit(const Board *board, const State *state);

/* Whether no order of coins can win any more. The level goes on until the steps run out. */
bool light_is_doomed(const Board *board, const State *state);

#endif
