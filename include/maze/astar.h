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

/* Walks on the cells whose tile is `tile`, and keeps its own copy of them. All tiles must be below 128.
 * NULL when memory runs out. */
AStar *astar_create(const Grid *grid, uint8_t tile);
void astar_free(AStar *astar);

/* The fewest moves between two such cells, or UNREACHED. */
int32_t astar_moves(AStar *astar, Cell from, Cell to);

typedef struct {
    int64_t reached; /* cells, roughly */
    int64_t work;    /* in cells that breadth-first search could visit in the same time */
} AStarCost;

/* Of the last search. */
AStarCost astar_cost(const AStar *astar);

#endif
