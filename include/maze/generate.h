/* Makes a whole maze to be solved. */
#ifndef MAZEBOUND_MAZE_GENERATE_H
#define MAZEBOUND_MAZE_GENERATE_H

#include "base/failure.h"
#include "maze/carve.h"
#include "maze/maze.h"

/* A border on both sides of one square. */
enum { MAZE_MIN_SIDE = 3 };

/* A maze of exactly the size in `spec`, always inside a border, from the top left to the bottom right. Fails
 * for a size that cannot hold a start and a goal. On failure nothing is left to free. */
bool maze_generate(Maze *maze, const CarveSpec *spec, Failure *failure);

#endif
