/* A plan: the actions that win from some state, at the human pace of one in TURN_TICKS. */
#ifndef MAZEBOUND_ENGINE_PLAN_H
#define MAZEBOUND_ENGINE_PLAN_H

#include "engine/action.h"
#include "maze/bfs.h"

/* Three minutes. */
enum { PLAN_TURNS = 3 * 60 * TICKS_PER_SECOND / TURN_TICKS };

typedef enum {
    PLAN_FOUND,
    PLAN_IMPOSSIBLE, /* shown: nothing wins from here, at any pace */
    PLAN_CORNERED,   /* shown: nothing wins at the human pace, though faster steps might */
    PLAN_NOT_FOUND,  /* the search ran out of its three minutes, its effort or its memory */
} PlanResult;

/* The first action is due as soon as the player has rested. Where no zombie can interfere, a longer way
 * than PLAN_TURNS is cut short: play it, then plan again. */
typedef struct {
    PlanResult result;
    int32_t count;
    Action actions[PLAN_TURNS];
} Plan;

/* False when the plan is full. */
bool plan_add(Plan *plan, Action action);

/* Adds the shortest walk from `from` to the source of `distances`, in steps of `stride` squares, and
 * returns where it ends. */
Cell plan_add_walk(Plan *plan, const Distances *distances, Cell from, int32_t stride);

#endif
