/* What each coin in the light is worth from where the player stands, zombies left aside. */
#ifndef MAZEBOUND_ENGINE_LEVELS_LIGHT_PROSPECTS_H
#define MAZEBOUND_ENGINE_LEVELS_LIGHT_PROSPECTS_H

#include "engine/state.h"

typedef struct {
    /* The steps in hand on leaving each coin, after the richest of the shortest walks to it that keep off the
     * exit. 0 for a coin that is taken or in the dark, or that no such walk reaches. */
    int32_t steps[MAX_COINS];
} Prospects;

/* All 0 when memory runs out. */
Prospects light_prospects(const Board *board, const State *state);

#endif
