/* Flood's own part of a board and of a state. */
#ifndef MAZEBOUND_ENGINE_LEVELS_FLOOD_PARTS_H
#define MAZEBOUND_ENGINE_LEVELS_FLOOD_PARTS_H

#include "maze/bfs.h"

enum {
    FLOOD_MAX_ROWS = 26,
    FLOOD_MAX_COLUMNS = 52,
    PAINT_WORDS = (FLOOD_MAX_ROWS * FLOOD_MAX_COLUMNS + 63) / 64
};

typedef struct {
    Regions regions; /* of both colours: floor is green and wall is blue */
    int32_t pots;    /* each fill of a try spends one; 0 on the first night, which has no limit */
} FloodBoard;

typedef struct {
    uint64_t painted[PAINT_WORDS]; /* a bit for each region */
} FloodState;

#endif
