/* A* for many searches on one grid, with two stacks in place of a priority queue, and 64 cells at a time.
 *
 * The estimate is rows plus columns to the goal. A move toward the goal leaves "moves so far plus estimate"
 * as it is, and any other move raises it by two. So the search runs in rounds: it takes every cell that moves
 * toward the goal can reach, and leaves those that lie one move away from it for the next round. Order does
 * not matter within a round, so a whole chunk of cells can move at once. */
#ifndef MAZEBOUND_MAZE_ASTAR_H
#define MAZEBOUND_MAZE_ASTAR_H
#include "maze/bfs.h"

typedef struct AStar AStar;

/* Keeps its own copy of the floor. NULL when memory runs out. */
AStar *astar_create(const Grid *grid);
void astar_free(AStar *astar);

/* The fewest moves between two floor cells, or UNREACHED. */
int32_t astar_moves(AStar *astar, Cell from, Cell to);

/* How often all its searches so far have visited a chunk: a measure of their work. */
int64_t astar_visits(const AStar *astar);

#endif
