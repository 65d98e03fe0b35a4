/* What play sounds like. */
#include "game/scene.h"

#include <math.h>

#include "engine/chase.h"

enum { SAFE_FROM_ZOMBIE = 7, SAFE_FROM_HUNTER = 3 * WAKING_RANGE };

static const Sound EVENT_SOUNDS[EVENT_KIND_COUNT] = {
    [EVENT_STEPPED] = SOUND_STEP,
    [EVENT_BUMPED] = SOUND_BUMP,
    [EVENT_WAITED] = SOUND_WAIT,
    [EVENT_COIN_TAKEN] = SOUND_COIN,
    [EVENT_EXIT_SHOWN] = SOUND_EXIT,
    [EVENT_PAINTED] = SOUND_PAINT,
    [EVENT_MAP_TAKEN] = SOUND_MAP,
    [EVENT_NEAR_MISS] = SOUND_NEAR_MISS,
    [EVENT_DOOMED] = SOUND_DOOMED,
    [EVENT_CAUGHT] = SOUND_CAUGHT,
    [EVENT_LOST] = SOUND_LOST,
    [EVENT_WON] = SOUND_WON,
    [EVENT_HUNTER_GONE] = SOUND_HUNTER_GONE,
    [EVENT_UNDONE] = SOUND_UNDO,
    [EVENT_RESTARTED] = SOUND_RESTART,
    [EVENT_HUNTER_WOKE] = SOUND_WAKE,
};

Cues cues_of_play(const Scene *scene, const State *before, const Events *events)
{
    const State *after = scene->state;
    Cues cues = after->hints > before->hints ? cue(SOUND_HINT) : 0;
    for (int32_t i = 0; i < events->count; i++) {
        cues |= events->items[i].kind == EVENT_HUNTER_MOVED ? 0 : cue(EVENT_SOUNDS[events->items[i].kind]);
    }
    for (int32_t i = 0; i < scene->board->hunter_count && after->tick > before->tick; i++) {
        cues |= cell_equal(before->hunters[i], after->hunters[i])
                    ? 0
                    : hunter_step_cue(scene->board->hunters[i].kind);
    }
    if (after->outcome == OUTCOME_PLAYING && level_beat_fell(scene->board, before, after)) {
        cues |= cue(SOUND_BEAT);
    }
    return scene->view->add_cues != NULL ? scene->view->add_cues(cues, scene->board, before, after) : cues;
}

float danger_of_play(const Scene *scene)
{
    const State *state = scene->state;
    if (state->outcome != OUTCOME_PLAYING) {
        return 0;
    }
    float danger = scene->view->danger != NULL ? scene->view->danger(scene) : 0;
    for (int32_t i = 0; i < scene->board->zombie_count; i++) {
        const int32_t steps = cell_distance(state->player, state->zombies[i].cell);
        danger = fmaxf(danger, danger_at(steps, SAFE_FROM_ZOMBIE));
    }
    for (int32_t i = 0; i < scene->board->hunter_count; i++) {
        const int32_t steps = cell_distance(state->player, state->hunters[i]);
        danger = fmaxf(danger, hunter_is_awake(state, i) ? danger_at(steps, SAFE_FROM_HUNTER) : 0);
    }
    return danger;
}
