/* A route is kept as a stack while its try is played again: an action pushes a waypoint and an undo pops one.
 * A restart can be undone too, so it only pushes the start again, and what lies under the last start is cut
 * away at the end. The waypoints are then in order of time, and a binary search finds the one for any tick.
 */
#include "engine/playback.h"

#include <string.h>

#include "base/array.h"

void route_free(Route *route)
{
    free(route->points);
    *route = (Route){0};
}

static bool push(Route *route, const State *state, Action action)
{
    Waypoint *points = array_reserve(route->points, &route->capacity, route->count + 1, sizeof *points);
    if (points == NULL) {
        return false;
    }
    const bool filled = action.kind == ACTION_FILL;
    route->points = points;
    route->points[route->count++] = (Waypoint){state->tick, filled ? action.cell : state->player, filled};
    return true;
}

static void keep_last_attempt(Route *route)
{
    int32_t start = route->count - 1;
    while (route->points[start].tick > 0) {
        start--;
    }
    route->count -= start;
    memmove(route->points, route->points + start, (size_t)route->count * sizeof *route->points);
}

bool route_of_try(Route *route, const Game *game, const Try *try)
{
    *route = (Route){.board = try->board, .outcome = try->score.outcome, .moves = try->score.moves};
    Playback playback = {0};
    playback_begin(&playback, game, (int32_t)(try - game->tries));
    bool kept = push(route, &playback.state, NO_ACTION);
    Events events;
    for (int32_t seen = 0; kept && playback_step(&playback, &events); seen = playback.played) {
        const Action action =
            playback.played > seen ? game->entries[try->first_entry + seen].action : NO_ACTION;
        if (action.kind == ACTION_UNDO) {
            route->count--;
        } else if (action.kind != ACTION_NONE && action.kind != ACTION_HINT) {
            kept = push(route, &playback.state, action);
        }
    }
    playback_free(&playback);
    if (kept) {
        keep_last_attempt(route);
    } else {
        route_free(route);
    }
    return kept;
}

static bool follow(Route *route, const Board *board, State *state, const Plan *plan)
{
    Events events;
    for (int32_t i = 0; i < plan->count; i++) {
        level_tick(board, state, plan->actions[i], &events);
        if (!push(route, state, plan->actions[i])) {
            return false;
        }
        for (int32_t tick = 1; tick < TURN_TICKS; tick++) {
            level_tick(board, state, NO_ACTION, &events);
        }
    }
    return true;
}

bool route_best(Route *route, const Board *board)
{
    /* Par leaves the zombies aside. The copy only borrows the board's memory. */
    Board deserted = *board;
    deserted.zombie_count = 0;
    State state;
    level_begin(&deserted, &state);
    *route = (Route){.board = board, .outcome = OUTCOME_WON, .moves = board->par};
    bool kept = push(route, &state, NO_ACTION);
    while (kept && state.outcome == OUTCOME_PLAYING) {
        Plan plan;
        level_plan(&deserted, &state, &plan);
        kept = plan.result == PLAN_FOUND && plan.count > 0 && follow(route, &deserted, &state, &plan);
    }
    if (!kept) {
        route_free(route);
    }
    return kept;
}

int32_t route_reached(const Route *route, int32_t tick)
{
    int32_t reached = 0;
    int32_t beyond = route->count;
    while (beyond - reached > 1) {
        const int32_t middle = reached + (beyond - reached) / 2;
        if (route->points[middle].tick <= tick) {
            reached = middle;
        } else {
            beyond = middle;
        }
    }
    return reached;
}
