/* Dijkstra's algorithm, for paths on which steps differ in price. It serves small grids and allocates
 * nothing, so a rule may use it in the middle of a tick. */
#ifndef MAZEBOUND_MAZE_CHEAPEST_H
#define MAZEBOUND_MAZE_CHEAPEST_H

#include "maze/bfs.h"

enum { CHEAPEST_MAX_CELLS = 2048 };

/* The price of stepping onto `to`, or UNREACHED to forbid it. For a source, `from` is NO_CELL. */
typedef int32_t (*StepPrice)(const void *context, Cell from, Cell to);

/* Both by grid index. */
typedef struct {
    int32_t price[CHEAPEST_MAX_CELLS];    /* of the whole path, source included; or UNREACHED */
    int32_t previous[CHEAPEST_MAX_CELLS]; /* the cell before on that path; -1 at a source */
} CheapestPaths;

/* The grid gives only the shape, of at most CHEAPEST_MAX_CELLS. There are at most that many sources too. */
void cheapest_paths(CheapestPaths *paths, const Grid *grid, const Cell *sources, int32_t source_count,
                    StepPrice step_price, const void *context);

#endif
