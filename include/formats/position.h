/* Positions as people type and read them: places of a maze, as (row, column) or as (x, y). */
#ifndef MAZEBOUND_FORMATS_POSITION_H
#define MAZEBOUND_FORMATS_POSITION_H

#include <stdio.h>

#include "base/failure.h"
#include "maze/maze.h"

typedef struct {
    bool xy;   /* the column comes first */
    bool json; /* written [1, 2] instead of (1, 2) */
} Notation;

/* Reads exactly `count` positions such as "3,4 5,6" or "(3, 4)", and gives their squares. Fails for one that
 * is off the maze or on a wall. */
bool positions_read(const char *text, const Maze *maze, Notation notation, Cell *squares, int32_t count,
                    Failure *failure);

void position_write(FILE *out, const Maze *maze, Notation notation, Cell square);

/* A path of squares, as the list of its places: [(1, 1), (1, 2)]. */
void path_write(FILE *out, const Maze *maze, Notation notation, const CellList *path);

#endif
