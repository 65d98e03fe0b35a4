#include "render/level_view.h"

static const LevelView *const VIEWS[LEVEL_COUNT] = {
    [LEVEL_COINS] = &COINS_VIEW, [LEVEL_FLOOD] = &FLOOD_VIEW,     [LEVEL_ZOMBIES] = &FIELD_VIEW,
    [LEVEL_LIGHT] = &LIGHT_VIEW, [LEVEL_DESCENT] = &DESCENT_VIEW, [LEVEL_MAZE] = &MAZE_VIEW,
};

const LevelView *level_view(LevelId level)
{
    return VIEWS[level];
}
