#include "app/controls.h"

static const Controls *const CONTROLS[LEVEL_COUNT] = {
    [LEVEL_COINS] = &WALK_CONTROLS,    [LEVEL_FLOOD] = &FLOOD_CONTROLS,     [LEVEL_ZOMBIES] = &WALK_CONTROLS,
    [LEVEL_LIGHT] = &WALK_CONTROLS,    [LEVEL_DESCENT] = &DESCENT_CONTROLS, [LEVEL_MAZE] = &WALK_CONTROLS,
    [LEVEL_PUZZLE] = &PUZZLE_CONTROLS,
};

const Controls *level_controls(LevelId level)
{
    return CONTROLS[level];
}
