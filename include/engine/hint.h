/* A hint: the next stretch of a winning route from where the player stands, or the best region to fill. */
#ifndef MAZEBOUND_ENGINE_HINT_H
#define MAZEBOUND_ENGINE_HINT_H

#include "engine/level.h"

enum { HINT_TURNS = 24 };

typedef struct {
    PlanResult result;
    Action first; /* if found */
    int32_t count;
    Cell cells[HINT_TURNS + 1]; /* where the player is now, and after each turn; a wait repeats a cell */
} Hint;

/* The state must still be in play. Counting the hint is apart from this: that is ACTION_HINT. */
Hint hint_find(const Board *board, const State *state);

#endif
