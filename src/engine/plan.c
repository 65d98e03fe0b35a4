#include "engine/level.h"

bool plan_add(Plan *plan, Action action)
{
    if (plan->count == PLAN_TURNS) {
        return false;
    }
    plan->actions[plan->count++] = action;
    return true;
}

Cell plan_add_walk(Plan *plan, const Distances *distances, Cell from, int32_t stride)
{
    Cell next = distances_nearer(distances, from);
    while (!cell_equal(next, from) && plan_add(plan, action_towards(from, next))) {
        for (int32_t square = 0; square < stride; square++) {
            from = distances_nearer(distances, from);
        }
        next = distances_nearer(distances, from);
    }
    return from;
}
