#include "engine/plan.h"

bool plan_add(Plan *plan, Action action)
{
    if (plan->count == PLAN_TURNS) {
        return false;
    }
    plan->actions[plan->count++] = action;
    return true;
}

Cell plan_add_walk(Plan *plan, const Distances *distances, Cell from)
{
    Cell next = distances_nearer(distances, from);
    while (!cell_equal(next, from) && plan_add(plan, action_towards(from, next))) {
        from = next;
        next = distances_nearer(distances, from);
    }
    return from;
}
