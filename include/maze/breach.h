/* Joins three cells of a field by opening as few walls as possible. */
#ifndef MAZEBOUND_MAZE_BREACH_H
#define MAZEBOUND_MAZE_BREACH_H

#include "maze/grid.h"

/* Opens the fewest walls that give `start` a path to `exit`, and one to `detour` that does not cross `exit`.
 * The three cells differ, and the grid has at most CHEAPEST_MAX_CELLS. Ties are settled at random, so a
 * corridor through solid rock wanders. Returns how many walls it opened. */
int32_t breach_walls(Grid *grid, Cell start, Cell exit, Cell detour, Random *random);

#endif
