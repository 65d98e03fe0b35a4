/* Makes level 4's boards: draws mazes and coins until they pose a real choice, then zombies until the
 * planner finds a way past them. */
#ifndef MAZEBOUND_ENGINE_LEVELS_LIGHT_GENERATOR_H
#define MAZEBOUND_ENGINE_LEVELS_LIGHT_GENERATOR_H

#include "engine/rules.h"

/* False when memory runs out. */
bool light_generate(Board *board, Generation *generation);

#endif
