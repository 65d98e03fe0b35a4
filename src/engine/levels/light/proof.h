/* Making a board of level 4, and proving that it can be won. */
#ifndef MAZEBOUND_ENGINE_LEVELS_LIGHT_PROOF_H
#define MAZEBOUND_ENGINE_LEVELS_LIGHT_PROOF_H

#include "engine/level.h"

/* generator.c: Makes level 4's boards: draws mazes and coins until they pose a real choice, then zombies
 * until the planner finds a way past them. */

/* One draw of a maze and its coins, as a Rules' `draw_night`. */
Work light_draw(Board *board, Generation *generation);

/* False when memory runs out. */
bool light_generate(Board *board, Generation *generation);

/* planner.c: Level 4's planner: a depth-first search over (coins, cell, time). It follows the best order of
 * coins, and never enters a position from which the steps left could not win even without zombies. */

void light_planner_search(const Board *board, const State *state, Plan *plan);

#endif
