/* A program that `mazetool solve --queries` is measured against: `RIVAL MAP QUERIES` prints the same lines.
 * rival.c reads and prints, with less checking than mazetool does; each rival adds these three functions. */
#ifndef MAZEBOUND_TESTS_BENCH_QUERIES_RIVAL_H
#define MAZEBOUND_TESTS_BENCH_QUERIES_RIVAL_H
#include "maze/bfs.h"

typedef struct Rival Rival;

/* NULL when memory runs out. */
Rival *rival_create(const Grid *grid);

/* The fewest moves between two floor cells, or UNREACHED. */
int32_t rival_moves(Rival *rival, Cell from, Cell to);
void rival_free(Rival *rival);

#endif
