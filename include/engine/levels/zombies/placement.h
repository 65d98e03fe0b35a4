/* Places level 3's zombies so that the board can still be won. */
#ifndef MAZEBOUND_ENGINE_LEVELS_ZOMBIES_PLACEMENT_H
#define MAZEBOUND_ENGINE_LEVELS_ZOMBIES_PLACEMENT_H

#include "engine/board.h"

typedef enum {
    PLACEMENT_DONE,
    PLACEMENT_DOES_NOT_FIT, /* a bounded number of draws found no way; try other terrain */
    PLACEMENT_NO_MEMORY,
} PlacementResult;

/* Replaces the board's zombies with `count` new ones, and proves that a winning route remains. The terrain
 * must already join the start to the exit. Where floor runs short, it digs pockets in the rock. */
PlacementResult zombies_place(Board *board, int32_t count, Random *random);

#endif
