/* A pocket is a part of a maze that holds no goal and hangs off the rest by one square: a dead end, or a
 * whole hall with one door. Whoever enters must leave by the same square, so no solution does. */
#ifndef MAZEBOUND_MAZE_SEARCH_POCKETS_H
#define MAZEBOUND_MAZE_SEARCH_POCKETS_H

#include "maze/maze.h"

/* Walls up the way into every pocket, in linear time. `grid` is the maze's own or a copy, and the maze needs
 * a start. False when memory runs out. */
bool pockets_seal(Grid *grid, const Maze *maze);

#endif
