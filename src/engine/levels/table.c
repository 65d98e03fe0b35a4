#include "engine/level.h"

#include "engine/levels/coins/coins.h"
#include "engine/levels/descent/descent.h"
#include "engine/levels/flood/flood.h"
#include "engine/levels/light/light.h"
#include "engine/levels/maze/maze.h"
#include "engine/levels/puzzle/level.h"
#include "engine/levels/zombies/zombies.h"

static const Rules *const LEVELS[LEVEL_COUNT] = {
    [LEVEL_COINS] = &COINS_RULES,   [LEVEL_FLOOD] = &FLOOD_RULES,     [LEVEL_ZOMBIES] = &ZOMBIES_RULES,
    [LEVEL_LIGHT] = &LIGHT_RULES,   [LEVEL_DESCENT] = &DESCENT_RULES, [LEVEL_MAZE] = &MAZE_RULES,
    [LEVEL_PUZZLE] = &PUZZLE_RULES,
};

const Rules *level_rules(LevelId level)
{
    return LEVELS[level];
}
