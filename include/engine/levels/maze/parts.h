/* A maze's own part of a board. */
#ifndef MAZEBOUND_ENGINE_LEVELS_MAZE_PARTS_H
#define MAZEBOUND_ENGINE_LEVELS_MAZE_PARTS_H

#include "maze/grid.h"

typedef struct {
    CellList goals; /* all its exits, of which the board's `exit` becomes the nearest */
} MazeBoard;

#endif
