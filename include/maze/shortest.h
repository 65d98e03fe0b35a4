/* A shortest solution, by breadth-first search, in linear time. */
#ifndef MAZEBOUND_MAZE_SHORTEST_H
#define MAZEBOUND_MAZE_SHORTEST_H

#include "maze/maze.h"

/* The squares from the start to the nearest goal, or none if there is no way. The maze needs a start and a
 * goal. The caller frees the path. False when memory runs out. */
bool shortest_solution(CellList *path, const Maze *maze);

#endif
