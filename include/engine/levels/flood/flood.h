/* Level 2. */
#ifndef MAZEBOUND_ENGINE_LEVELS_FLOOD_FLOOD_H
#define MAZEBOUND_ENGINE_LEVELS_FLOOD_FLOOD_H

#include "base/failure.h"
#include "engine/level.h"
#include "maze/grid.h"

/* flood.c: Level 2, Flood: paint regions until one pool joins the player and the exit. */

#define TILE_GREEN TILE_FLOOR
#define TILE_BLUE TILE_WALL

extern const Rules FLOOD_RULES;

/* The cell must lie on the board. */
bool flood_is_painted(const Board *board, const State *state, Cell cell);

/* The board's pots less the fills of this try, so below 0 where there is no limit. */
int32_t flood_pots_left(const Board *board, const State *state);

/* coordinate.c: Level 2's coordinates: a row letter, then a column letter that is doubled from the 27th
 * column on. Case, spaces and commas do not matter. */

enum { COORDINATE_CAPACITY = 4 };

/* Reads a coordinate on `grid`. Even when it fails, `cell` tells as much as is good so far, with -1 for the
 * rest, so that a prompt can answer each letter. */
bool coordinate_read(const char *text, const Grid *grid, Cell *cell, Failure *failure);

/* Whether the text is no coordinate only because it stops too soon. */
bool coordinate_is_unfinished(const char *text, const Grid *grid);

void coordinate_write(Cell cell, char text[COORDINATE_CAPACITY]);

#endif
