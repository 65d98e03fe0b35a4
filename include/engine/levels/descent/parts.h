/* Descent's own part of a state. */
#ifndef MAZEBOUND_ENGINE_LEVELS_DESCENT_PARTS_H
#define MAZEBOUND_ENGINE_LEVELS_DESCENT_PARTS_H

#include <stdbool.h>
#include <stdint.h>

enum { DESCENT_MAX_PLAYED = 60 };

typedef struct {
    bool claimed;                             /* that there is no path */
    uint8_t columns_left[DESCENT_MAX_PLAYED]; /* where each move so far began */
} DescentState;

#endif
