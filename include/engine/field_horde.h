/* Places level 3's zombies so that the board can still be won. */
#ifndef MAZEBOUND_ENGINE_FIELD_HORDE_H
#define MAZEBOUND_ENGINE_FIELD_HORDE_H

#include "engine/board.h"

typedef enum {
    HORDE_PLACED,
    HORDE_DOES_NOT_FIT, /* a bounded number of draws found no way; try other terrain */
    HORDE_NO_MEMORY,
} HordeResult;

/* Replaces the board's zombies with `count` new ones, and proves that a winning route remains. The terrain
 * must already join the start to the exit. Where floor runs short, it digs pockets in the rock. */
HordeResult field_horde_place(Board *board, int32_t count, Random *random);

#endif
