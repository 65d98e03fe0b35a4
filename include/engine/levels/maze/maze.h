/* Any maze as a level: walk from its start to a goal. */
#ifndef MAZEBOUND_ENGINE_LEVELS_MAZE_MAZE_H
#define MAZEBOUND_ENGINE_LEVELS_MAZE_MAZE_H

#include "engine/level.h"
#include "maze/maze.h"

/* It has no generator: its boards come from maze_to_board. */
extern const Rules MAZE_RULES;

/* Makes a prepared board with a copy of the maze. A start or goal that the maze lacks is put far from the
 * other end. It fails, leaving nothing, if no path joins them. */
bool maze_to_board(Board *board, const Maze *maze, Failure *failure);

#endif
