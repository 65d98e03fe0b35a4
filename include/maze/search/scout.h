/* Distances on a grid that nobody has studied, each found by whichever of two searches has been cheaper. */
#ifndef MAZEBOUND_MAZE_SEARCH_SCOUT_H
#define MAZEBOUND_MAZE_SEARCH_SCOUT_H

#include "maze/astar.h"
#include "maze/search/ripple.h"

typedef struct {
    const Grid *grid;
    uint8_t tile;
    AStar *astar;
    Ripple ripple; /* made when first needed */

    /* Work is counted in cells that the ripple could visit in the same time. */
    int64_t work;   /* of all searches so far */
    int64_t credit; /* how much more than the ripple A* may still cost */
} Scout;

/* Walks on the cells whose tile is `tile`, and borrows the grid. False when memory runs out. */
bool scout_create(Scout *scout, const Grid *grid, uint8_t tile);
void scout_free(Scout *scout);

/* The fewest moves between two such cells, or UNREACHED. */
int32_t scout_moves(Scout *scout, Cell from, Cell to);

#endif
