/* Depth-first search from a maze's start to any goal, one place a step. */
#ifndef MAZEBOUND_MAZE_DFS_H
#define MAZEBOUND_MAZE_DFS_H

#include "maze/trail.h"

typedef struct {
    Trail trail;
    int32_t *stack; /* grid indices, from the bottom */
    int32_t count;
    int32_t capacity;
} Dfs;

/* The maze needs a start, and must outlive the search. False when memory runs out. */
bool dfs_begin(Dfs *dfs, const Maze *maze);
SearchStep dfs_step(Dfs *dfs);
void dfs_free(Dfs *dfs);

#endif
