/* The table of levels. It knows them all, so none of them may use it. */
#ifndef MAZEBOUND_ENGINE_LEVELS_TABLE_H
#define MAZEBOUND_ENGINE_LEVELS_TABLE_H

#include "engine/level.h"

const Rules *level_rules(LevelId level);

/* Makes a prepared board that is proven winnable. If it fails, it leaves nothing. */
bool board_generate(Board *board, const Recipe *recipe, Failure *failure);

#endif
