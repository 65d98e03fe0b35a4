/* Breadth-first search for many questions on one grid. That of maze/bfs.h keeps every distance and can be
 * watched; this one keeps a byte a cell, and clears nothing between searches. */
#ifndef MAZEBOUND_MAZE_SEARCH_RIPPLE_H
#define MAZEBOUND_MAZE_SEARCH_RIPPLE_H

#include "maze/bfs.h"

typedef struct {
    const Grid *grid;
    uint8_t tile;
    uint8_t stamp;   /* the last search's */
    uint8_t *stamps; /* by cell, in a frame of wall: that of the last search to reach it */
    int32_t *layers[2];
    int32_t visited; /* cells, by the last search */
} Ripple;

/* Walks on the cells whose tile is `tile`, and borrows the grid. False when memory runs out, and then the
 * ripple is all zeroes. */
bool ripple_create(Ripple *ripple, const Grid *grid, uint8_t tile);
void ripple_free(Ripple *ripple);

/* The fewest moves between two such cells, or UNREACHED. */
int32_t ripple_moves(Ripple *ripple, Cell from, Cell to);

#endif
