#include "engine/chase/hunters.h"

TurnPreview chase_preview(const Board *board, const State *state, Action action)
{
    State after = *state;
    after.rest = 0;
    Events events;
    TurnPreview preview = {.allowed = level_tick(board, &after, action, &events)};
    preview.outcome = after.outcome;
    preview.player = after.player;
    for (int32_t i = 0; i < board->hunter_count; i++) {
        preview.hunters[i].awake = hunter_is_awake(&after, i);
        preview.hunters[i].cell = after.hunters[i];
        Spot spot = field_spot(state->hunters[i]);
        Spot steps[RUNNER_STEPS] = {0};
        if (spot != field_spot(after.hunters[i])) {
            preview.hunters[i].count = hunter_answer(board, i, &spot, field_spot(after.player), steps);
        }
        for (int32_t step = 0; step < preview.hunters[i].count; step++) {
            preview.hunters[i].steps[step] = field_cell(steps[step]);
        }
    }
    return preview;
}
