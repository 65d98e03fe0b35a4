#include "engine/playback.h"

#include "engine/level.h"

void playback_free(Playback *playback)
{
    history_free(&playback->history);
}

void playback_begin(Playback *playback, const Game *game, int32_t try_index)
{
    playback_free(playback);
    playback->game = game;
    playback->try_index = try_index;
    playback->played = 0;
    playback->aim = NO_CELL;
    playback->drifted = false;
    playback->history.turn_limit = game->tries[try_index].light;
    level_begin(game->tries[try_index].board, &playback->state);
    playback->state.moves = game->tries[try_index].moves_before;
}

static const Entry *next_entry(const Playback *playback)
{
    const Try *try = playback_try(playback);
    return playback->played < try->entry_count ? &playback->game->entries[try->first_entry + playback->played]
                                               : NULL;
}

bool playback_step(Playback *playback, Events *events)
{
    const Try *try = playback_try(playback);
    const Entry *entry = next_entry(playback);
    State *state = &playback->state;
    History *history = &playback->history;
    events->count = 0;
    if (playback->drifted) {
        return false;
    }
    if (entry != NULL && entry->tick <= history->clock) {
        const bool acted =
            entry->tick == history->clock && history_tick(history, try->board, state, entry->action, events);
        playback->drifted = !acted || state_checksum(try->board, state) != entry->checksum;
        playback->played++;
        playback->aim = entry->action.kind == ACTION_FILL ? entry->action.cell : playback->aim;
        return !playback->drifted;
    }
    const bool goes_on = entry != NULL || history->clock < try->score.ticks;
    if (!goes_on || !history_clock_runs(history, state)) {
        playback->drifted = goes_on; /* the record claims time that the rules do not let pass */
        return false;
    }
    history_tick(history, try->board, state, NO_ACTION, events);
    return true;
}

void playback_begin_restoring(Playback *playback, Game *game, int32_t ticks)
{
    game->tries[game->try_count - 1].score.ticks = ticks;
    playback_begin(playback, game, game->try_count - 1);
}

Work playback_restore_step(Playback *playback, Game *game, int32_t *drift_tick)
{
    const int32_t ticks = game_try(game)->score.ticks;
    Events events;
    for (int32_t i = 0; i < PLAYBACK_STEP_TICKS; i++) {
        *drift_tick = playback->history.clock;
        if (!playback_step(playback, &events)) {
            game_set_state(game, &playback->state, &playback->history);
            return !playback->drifted && game->history.clock == ticks ? WORK_DONE : WORK_FAILED;
        }
    }
    return WORK_GOES_ON;
}

bool playback_restore(Game *game, int32_t ticks, int32_t *drift_tick)
{
    Playback playback = {0};
    playback_begin_restoring(&playback, game, ticks);
    Work work = WORK_GOES_ON;
    while (work == WORK_GOES_ON) {
        work = playback_restore_step(&playback, game, drift_tick);
    }
    return work == WORK_DONE;
}

void playback_drop_try(Game *game)
{
    game->entry_count = game_try(game)->first_entry;
    game->try_count--;
    if (game->try_count > 0) {
        int32_t drift_tick = 0;
        playback_restore(game, game_try(game)->score.ticks, &drift_tick);
    }
}

static int64_t try_start(const Game *game, int32_t try_index)
{
    return (int64_t)game->tries[try_index].ticks_before + try_index;
}

int32_t playback_begin_towards(Playback *playback, const Game *game, int64_t position)
{
    int32_t index = 0;
    for (int32_t end = game->try_count; index + 1 < end;) {
        const int32_t middle = index + (end - index) / 2;
        if (try_start(game, middle) <= position) {
            index = middle;
        } else {
            end = middle;
        }
    }
    playback_begin(playback, game, index);
    const int64_t tick = position - try_start(game, index);
    const int32_t last = game->tries[index].score.ticks;
    return tick > last ? last : (int32_t)(tick < 0 ? 0 : tick);
}

int64_t playback_position(const Playback *playback)
{
    return try_start(playback->game, playback->try_index) + playback->history.clock;
}

int64_t playback_length(const Game *game)
{
    return try_start(game, game->try_count - 1) + game_try(game)->score.ticks;
}
