/* Level 2's coordinates: a row letter, then a column letter that is doubled from the 27th column on.
 * Case, spaces and commas do not matter. */
#ifndef MAZEBOUND_FORMATS_COORDINATE_H
#define MAZEBOUND_FORMATS_COORDINATE_H

#include "base/failure.h"
#include "maze/grid.h"

enum { COORDINATE_CAPACITY = 4 };

/* Reads a coordinate on `grid`. Even when it fails, `cell` tells as much as is good so far, with -1 for the
 * rest, so that a prompt can answer each letter. */
bool coordinate_read(const char *text, const Grid *grid, Cell *cell, Failure *failure);

/* Whether the text is no coordinate only because it stops too soon. */
bool coordinate_is_unfinished(const char *text, const Grid *grid);

void coordinate_write(Cell cell, char text[COORDINATE_CAPACITY]);

#endif
