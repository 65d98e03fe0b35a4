/* A start and a goal for a maze whose file names neither, or only one. */
#ifndef MAZEBOUND_MAZE_ENDS_H
#define MAZEBOUND_MAZE_ENDS_H

#include "base/failure.h"
#include "maze/maze.h"

/* Puts a missing end as far as possible from the other, so a path always joins them; with both missing they
 * go far apart in the largest region. Ends that the maze has are kept, whether or not a path joins them.
 * Fails if there is no floor to start on. */
bool maze_choose_missing_ends(Maze *maze, Failure *failure);

#endif
