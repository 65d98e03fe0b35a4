/* Any maze as a level: walk from its start to a goal. */
#ifndef MAZEBOUND_ENGINE_LEVELS_MAZE_MAZE_H
#define MAZEBOUND_ENGINE_LEVELS_MAZE_MAZE_H

#include "engine/level.h"
#include "maze/maze.h"

/* It has no generator: its boards come from maze_to_board. */
extern const Rules MAZE_RULES;

/* Makes a board with a copy of the maze, yet to be prepared. A start or goal that the maze lacks is put far
 * from the other end. Whether or not it fails, the caller frees the board. */
bool maze_lay_board(Board *board, const Maze *maze, Failure *failure);

/* The same, and prepares it. It fails, leaving nothing, if no path joins the ends. */
bool maze_to_board(Board *board, const Maze *maze, Failure *failure);

#endif
