/* Level 3's own part of a board and of a state. */
#ifndef MAZEBOUND_ENGINE_LEVELS_ZOMBIES_PARTS_H
#define MAZEBOUND_ENGINE_LEVELS_ZOMBIES_PARTS_H

#include "maze/bfs.h"

typedef struct {
    Cell map; /* or NO_CELL */
    int32_t par_with_map;
    Regions regions;
} ZombiesBoard;

typedef struct {
    bool has_map;
} ZombiesState;

#endif
