/* Level 3's planner: a breadth-first search over position and time. Steps are free there, so all that
 * matters about a turn is the set of cells where the player could be, and a few shifts give the next. */
#ifndef MAZEBOUND_ENGINE_LEVELS_ZOMBIES_PLANNER_H
#define MAZEBOUND_ENGINE_LEVELS_ZOMBIES_PLANNER_H

#include "engine/forecast.h"

/* About 270 KiB: keep it on the heap. */
typedef struct {
    Forecast forecast;
    CellSet reach[PLAN_TURNS + 1]; /* where the player can be, alive, before each turn */
} ZombiesPlanner;

/* Finds the earliest way from `player` to the exit past the zombies in the planner's forecast. */
void zombies_planner_search(ZombiesPlanner *planner, const Board *board, Cell player, Plan *plan);

#endif
