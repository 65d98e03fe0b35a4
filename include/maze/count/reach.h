/* The part of a maze that solutions within a length limit can use. */
#ifndef MAZEBOUND_MAZE_COUNT_REACH_H
#define MAZEBOUND_MAZE_COUNT_REACH_H

#include "maze/bfs.h"
#include "maze/maze.h"

typedef struct {
    Maze maze;         /* counted in squares, even for line art; the start can walk into no pocket */
    Distances to_goal; /* in that maze */
    int32_t max_moves; /* the limit, in moves between squares */
    bool binds;        /* false if that maze surely has no longer solution */
} Reach;

/* Takes linear time. `max_length` is in places, from 1 to the maze's number of places. The start must be no
 * goal. False when memory runs out; either way the caller frees the reach. */
bool reach_find(Reach *reach, const Maze *maze, int32_t max_length);
void reach_free(Reach *reach);

#endif
