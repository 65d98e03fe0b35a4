/* A* across a network of corridors, with estimates from landmarks that it adds as the questions come. */
#ifndef MAZEBOUND_MAZE_SEARCH_LANDMARKS_H
#define MAZEBOUND_MAZE_SEARCH_LANDMARKS_H

#include "maze/bfs.h"
#include "maze/search/network.h"

typedef struct Landmarks Landmarks;

/* Borrows the network. NULL when memory runs out. */
Landmarks *landmarks_create(const Network *network);
void landmarks_free(Landmarks *landmarks);

/* The fewest moves between two standing cells, or UNREACHED. */
int32_t landmarks_moves(Landmarks *landmarks, Cell from, Cell to);

#endif
