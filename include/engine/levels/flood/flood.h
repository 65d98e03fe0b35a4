/* Level 2, Flood: paint regions until one pool joins the player and the exit. */
#ifndef MAZEBOUND_ENGINE_LEVELS_FLOOD_FLOOD_H
#define MAZEBOUND_ENGINE_LEVELS_FLOOD_FLOOD_H

#include "engine/level.h"

#define TILE_GREEN TILE_FLOOR
#define TILE_BLUE TILE_WALL

extern const Rules FLOOD_RULES;

/* The cell must lie on the board. */
bool flood_is_painted(const Board *board, const State *state, Cell cell);

#endif
