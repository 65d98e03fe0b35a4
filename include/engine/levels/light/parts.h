/* Last Light's own part of a board and of a state. */
#ifndef MAZEBOUND_ENGINE_LEVELS_LIGHT_PARTS_H
#define MAZEBOUND_ENGINE_LEVELS_LIGHT_PARTS_H

#include <stdint.h>

typedef struct {
    int16_t *budget_table; /* see budget.h */
} LightBoard;

typedef struct {
    int32_t steps_left;
} LightState;

#endif
