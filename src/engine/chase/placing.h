/* Puts a night's hunters on a board, so that each is a small puzzle on the way. */
#ifndef MAZEBOUND_ENGINE_CHASE_PLACING_H
#define MAZEBOUND_ENGINE_CHASE_PLACING_H

#include "engine/chase/search.h"

/* It starts as zeroes, and can be begun again and again. */
typedef struct {
    Plan route;        /* a best way past the hunters that are kept */
    int32_t warned_at; /* the turn of the route, a little before the hunter on trial catches */
    enum { PLACING_FIRST_ROUTE, PLACING_DRAW, PLACING_WAY_OUT, PLACING_PAR } phase;
    int32_t draws;
    ChaseSearch search;
} Placing;

/* The board is prepared, and has neither hunters nor zombies. */
void placing_begin(Placing *placing, const Board *board);

/* At most about a millisecond of work. Once it is done, the board must be prepared again. */
PlacingResult placing_step(Placing *placing, Board *board, Random *random);

#endif
