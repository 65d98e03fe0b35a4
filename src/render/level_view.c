#include "render/level_view.h"

static const LevelView *const VIEWS[LEVEL_COUNT] = {
    [LEVEL_COINS] = &COINS_VIEW,   [LEVEL_FLOOD] = &FLOOD_VIEW,     [LEVEL_ZOMBIES] = &ZOMBIES_VIEW,
    [LEVEL_LIGHT] = &LIGHT_VIEW,   [LEVEL_DESCENT] = &DESCENT_VIEW, [LEVEL_MAZE] = &MAZE_VIEW,
    [LEVEL_PUZZLE] = &PUZZLE_VIEW,
};

const LevelView *level_view(LevelId level)
{
    return VIEWS[level];
}

const char *level_heading(const Board *board, const State *state)
{
    const LevelView *view = VIEWS[board->level];
    return view->heading != NULL ? view->heading(board, state) : NULL;
}

bool level_shows_figures(const Board *board, const State *state)
{
    const LevelView *view = VIEWS[board->level];
    return view->hides_figures == NULL || !view->hides_figures(state);
}

bool level_gutters(const Board *board, const State *before, const State *after)
{
    const LevelView *view = VIEWS[board->level];
    return view->gutters != NULL && view->gutters(before, after);
}
