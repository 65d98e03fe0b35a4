/* Where the zombies will be in the next three minutes, as sets of cells with a word for each row.
 *
 * The planners count in turns: the player acts on the first tick of each, and then stands for the rest. */
#ifndef MAZEBOUND_ENGINE_FORECAST_H
#define MAZEBOUND_ENGINE_FORECAST_H

#include "engine/level.h"

typedef struct {
    uint64_t rows[ARENA_ROWS];
} CellSet;

static inline bool cell_set_has(const CellSet *set, Cell cell)
{
    return (set->rows[cell.row] >> cell.column & 1U) != 0;
}
static inline void cell_set_add(CellSet *set, Cell cell)
{
    set->rows[cell.row] |= (uint64_t)1 << cell.column;
}

/* The plan's own beats, the one under way, and one that may pass while the player rests. */
enum { FORECAST_BEATS = PLAN_TURNS * TURN_TICKS / BEAT_TICKS + 2 };

/* About 90 KiB: keep it on the heap. */
typedef struct {
    int32_t first_beat; /* the beats that had passed when the forecast was made */
    int32_t first_tick; /* of turn 0 */
    CellSet held[FORECAST_BEATS];
} Forecast;

/* Forecasts all of the board's zombies from the given state. */
void forecast_make(Forecast *forecast, const Board *board, const State *state);

/* Adds the future of one more zombie, which stands as it did when the forecast was made. */
void forecast_add(Forecast *forecast, const Board *board, const ZombieStart *start, Zombie zombie);

/* The cells that zombies hold once `ticks` ticks of the turn have passed. Since a beat is longer than a turn,
 * a cell is safe for a whole turn if it is free at 0 and at TURN_TICKS. */
static inline const CellSet *forecast_at(const Forecast *forecast, int32_t turn, int32_t ticks)
{
    return &forecast->held[(forecast->first_tick + turn * TURN_TICKS + ticks) / BEAT_TICKS -
                           forecast->first_beat];
}

/* Whether a player who is on `cell` in this turn survives it. On the exit, one tick is enough. */
bool forecast_is_safe(const Forecast *forecast, const Board *board, int32_t turn, Cell cell);

/* Whether a player who follows the plan from that cell survives it. */
bool forecast_spares(const Forecast *forecast, const Board *board, Cell from, const Plan *plan);

#endif
