/* A* for many searches on one grid, with no priority queue.
 *
 * The estimate is rows plus columns to the goal. A move toward the goal leaves "moves so far plus estimate"
 * as it is, and any other move raises it by two. So the search runs in rounds: it takes every cell that moves
 * toward the goal can reach, depth first, and only if the goal is not among them pays for one move away. */
#ifndef MAZEBOUND_MAZE_ASTAR_H
#define MAZEBOUND_MAZE_ASTAR_H
#include "maze/bfs.h"

/* A cell counted from the corner of the frame, in half the room of a Cell. */
typedef struct {
    uint16_t row;
    uint16_t column;
} FramedCell;

typedef struct {
    /* The grid in a frame of wall, so that no step needs a test of bounds. Each floor cell holds the number
     * of the last search to reach it, so that no search needs to clear up after the one before. */
    uint8_t *marks;
    int32_t width;
    int32_t area;
    uint8_t search;
    FramedCell *cells; /* one round's: those visited from the front, those waiting from the back */
    int32_t capacity;
} AStar;

/* Keeps its own copy of the walls. False when memory runs out. */
bool astar_create(AStar *astar, const Grid *grid);
void astar_free(AStar *astar);

/* The fewest moves between two floor cells, or UNREACHED. */
int32_t astar_moves(AStar *astar, Cell from, Cell to);

#endif
