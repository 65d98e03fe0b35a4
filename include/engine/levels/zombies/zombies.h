/* Level 3, Zombies: cross random terrain to the exit, untouched. The map shows its regions. */
#ifndef MAZEBOUND_ENGINE_LEVELS_ZOMBIES_ZOMBIES_H
#define MAZEBOUND_ENGINE_LEVELS_ZOMBIES_ZOMBIES_H

#include "engine/level.h"

extern const Rules ZOMBIES_RULES;

#endif
