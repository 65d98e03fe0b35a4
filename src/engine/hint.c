#include "engine/level.h"

Hint hint_of_plan(const Board *board, const State *state, const Plan *plan)
{
    Hint hint = {.result = plan->result};
    if (plan->result != PLAN_FOUND || plan->count == 0) {
        return hint;
    }
    hint.first = plan->actions[0];
    /* The route is what the real rules make of the plan, on a copy of the state. */
    State future = *state;
    Events events;
    while (future.rest > 0 && future.outcome == OUTCOME_PLAYING) {
        level_tick(board, &future, NO_ACTION, &events);
    }
    hint.cells[hint.count++] = future.player;
    for (int32_t turn = 0; turn < plan->count && turn < HINT_TURNS; turn++) {
        for (int32_t tick = 0; tick < TURN_TICKS; tick++) {
            level_tick(board, &future, tick == 0 ? plan->actions[turn] : NO_ACTION, &events);
        }
        hint.cells[hint.count++] = future.player;
    }
    return hint;
}

Hint hint_find(const Board *board, const State *state)
{
    Plan plan;
    level_plan(board, state, &plan);
    return hint_of_plan(board, state, &plan);
}
