/* Counts the shortest solutions of a maze exactly, however many there are. Both functions give the number in
 * decimal, for the caller to free, or NULL when memory runs out. */
#ifndef MAZEBOUND_MAZE_WAYS_H
#define MAZEBOUND_MAZE_WAYS_H

#include "maze/descent.h"

/* Between two floor cells. */
char *ways_count_shortest(const Grid *grid, Cell from, Cell to);

/* Every path down has the same length, so all of them count. */
char *ways_count_down(const Descent *descent);

#endif
