/* A pocket is a part of a maze that holds no goal and hangs off the rest by one square: a dead end, or a
 * whole hall with one door. Whoever enters must leave by the same square, so no solution does. */
#ifndef MAZEBOUND_MAZE_SEARCH_POCKETS_H
#define MAZEBOUND_MAZE_SEARCH_POCKETS_H

#include "maze/maze.h"

/* Copies the maze's grid with the way into every pocket walled up, in linear time. The maze needs a start.
 * False when memory runs out, and then nothing is left to free. */
bool pockets_seal(Grid *sealed, const Maze *maze);

#endif
