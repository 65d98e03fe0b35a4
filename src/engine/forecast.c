#include "engine/forecast.h"

#include <string.h>

void forecast_make(Forecast *forecast, const Board *board, const State *state)
{
    memset(forecast->held, 0, sizeof forecast->held);
    forecast->first_beat = state->tick / board_beat_ticks(board);
    forecast->first_tick = board_is_clockless(board) ? state->tick * TURN_TICKS : state->tick + state->rest;
    for (int32_t i = 0; i < board->zombie_count; i++) {
        forecast_add(forecast, board, &board->zombies[i], state->zombies[i]);
    }
}

void forecast_add(Forecast *forecast, const Board *board, const ZombieStart *start, Zombie zombie)
{
    const Gait gait = board->rules->gait;
    for (int32_t beat = 0; beat < FORECAST_BEATS; beat++) {
        cell_set_add(&forecast->held[beat], zombie.cell);
        zombie_step(&board->grid, gait, start, forecast->first_beat + beat + 1, &zombie);
    }
}

bool forecast_is_safe(const Forecast *forecast, const Board *board, int32_t turn, Cell cell)
{
    const int32_t stay = cell_equal(cell, board->exit) ? 1 : TURN_TICKS;
    return !cell_set_has(forecast_at(forecast, turn, 0), cell) &&
           !cell_set_has(forecast_at(forecast, turn, stay), cell);
}

bool forecast_spares(const Forecast *forecast, const Board *board, Cell from, const Plan *plan)
{
    for (int32_t turn = 0; turn < plan->count; turn++) {
        from = cell_after(from, plan->actions[turn]);
        if (!forecast_is_safe(forecast, board, turn, from)) {
            return false;
        }
    }
    return true;
}
