/* Level 3, Zombies: cross a random field to the exit, untouched. The map shows the field's regions. */
#ifndef MAZEBOUND_ENGINE_FIELD_H
#define MAZEBOUND_ENGINE_FIELD_H

#include "engine/level.h"

enum { DEFAULT_WALL_PERMILLE = 450, ZOMBIES_PER_FILL = 4, MIN_ZOMBIES = 4 };

extern const Rules FIELD_RULES;

/* How many zombies that many moves in level 2 earn. */
int32_t field_zombies_earned(int32_t flood_moves);

#endif
