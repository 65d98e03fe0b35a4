/* Where a try went, and when: the way that the player took, or a best one. */
#ifndef MAZEBOUND_ENGINE_ROUTE_H
#define MAZEBOUND_ENGINE_ROUTE_H

#include "engine/game.h"

typedef struct {
    int32_t tick; /* the rules' clock just after the action, which in a puzzle counts turns */
    Cell cell;    /* where the player then stood, or the cell that was filled */
    bool filled;
} Waypoint;

/* The start, and then a waypoint for each action that stands: hints and undone turns are left out. */
typedef struct {
    const Board *board; /* borrowed */
    Waypoint *points;
    int32_t count;
    int32_t capacity;
    Outcome outcome;
} Route;

/* Both are false when memory runs out, and leave the route all zeroes. The best takes the par. */
bool route_of_try(Route *route, const Game *game, const Try *try);
bool route_best(Route *route, const Board *board);
void route_free(Route *route);

/* The index of the last waypoint that is reached by that tick. */
int32_t route_reached(const Route *route, int32_t tick);

static inline int32_t route_ticks(const Route *route)
{
    return route->points[route->count - 1].tick;
}

#endif
