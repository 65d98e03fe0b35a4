/* Level 3. */
#ifndef MAZEBOUND_ENGINE_LEVELS_ZOMBIES_ZOMBIES_H
#define MAZEBOUND_ENGINE_LEVELS_ZOMBIES_ZOMBIES_H

#include "engine/board.h"
#include "engine/forecast.h"
#include "engine/level.h"

/* placement.c: Places level 3's zombies so that the board can still be won. */

/* Replaces the board's zombies with `count` new ones, and proves that a winning route remains. The terrain
 * must already join the start to the exit. Where floor runs short, it digs pockets in the rock. If a route
 * is given, that very one remains. It does not fit if a bounded number of draws found no way. */
PlacingResult zombies_place(Board *board, int32_t count, const Plan *route, Random *random);

/* planner.c: Level 3's planner: a breadth-first search over position and time. Steps are free there, so all
 * that matters about a turn is the set of cells where the player could be, and a few shifts give the next. */

/* About 270 KiB: keep it on the heap. */
typedef struct {
    Forecast forecast;
    CellSet reach[PLAN_TURNS + 1]; /* where the player can be, alive, before each turn */
} ZombiesPlanner;

/* Finds the earliest way from `player` to the exit past the zombies in the planner's forecast. */
void zombies_planner_search(ZombiesPlanner *planner, const Board *board, Cell player, Plan *plan);

/* zombies.c: Level 3, Zombies: cross random terrain to the exit, untouched. The map shows its regions. */

extern const Rules ZOMBIES_RULES;

#endif
