/* Answers many questions of distance on one grid, which it studies once they have become costly enough. */
#ifndef MAZEBOUND_MAZE_ROUTER_H
#define MAZEBOUND_MAZE_ROUTER_H

#include "maze/bfs.h"

typedef struct Router Router;

/* The grid must outlive the router. NULL when memory runs out. */
Router *router_create(const Grid *grid);

/* The fewest moves between two floor cells, or UNREACHED. */
int32_t router_moves(Router *router, Cell from, Cell to);
void router_free(Router *router);

#endif
