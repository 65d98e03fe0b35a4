/* Slow, plain answers to check the real algorithms against. They share no search with them. */
#ifndef MAZEBOUND_TESTS_SUPPORT_ORACLE_H
#define MAZEBOUND_TESTS_SUPPORT_ORACLE_H

#include "maze/grid.h"

enum { ORACLE_CELLS = 2048, FAR = 1000000 };

typedef struct {
    int32_t at[ORACLE_CELLS]; /* by grid index; FAR where there is no way */
} Walks;

/* Steps from `from` over cells of its own tile, never onto `avoid`. */
Walks oracle_walks(const Grid *grid, Cell from, Cell avoid);
int32_t oracle_steps(const Grid *grid, Cell from, Cell to);

/* Asserts that all floor hangs together, and returns how many independent loops it has. */
int32_t oracle_loops(const Grid *grid);

#endif
