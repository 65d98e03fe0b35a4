/* Level 4's planner: a depth-first search over (coins, cell, time). It follows the best order of coins, and
 * never enters a position from which the steps left could not win even without zombies. */
#ifndef MAZEBOUND_ENGINE_LEVELS_LIGHT_PLANNER_H
#define MAZEBOUND_ENGINE_LEVELS_LIGHT_PLANNER_H

#include "engine/level.h"

void light_planner_search(const Board *board, const State *state, Plan *plan);

#endif
