/* Level 1, Coins: take both coins in a perfect maze, then reach the exit that they reveal. */
#ifndef MAZEBOUND_ENGINE_LEVELS_COINS_COINS_H
#define MAZEBOUND_ENGINE_LEVELS_COINS_COINS_H

#include "engine/level.h"
#include "maze/carve.h"

extern const Rules COINS_RULES;

bool coins_exit_shown(const Board *board, const State *state);

/* What carved the board's maze, if it has a `carving_seed`. */
CarveSpec coins_carving(const Board *board);

#endif
