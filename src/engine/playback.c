#include "engine/playback.h"

#include "engine/checksum.h"

void playback_begin(Playback *playback, const Game *game, int32_t try_index)
{
    playback->game = game;
    playback->try_index = try_index;
    playback->played = 0;
    playback->drifted = false;
    level_begin(game->tries[try_index].board, &playback->state);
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
    events->count = 0;
    if (playback->drifted) {
        return false;
    }
    if (entry != NULL && entry->tick <= state->tick) {
        const bool acted = entry->tick == state->tick && level_tick(try->board, state, entry->action, events);
        playback->drifted = !acted || state_checksum(try->board, state) != entry->checksum;
        playback->played++;
        return !playback->drifted;
    }
    const bool goes_on = entry != NULL || state->tick < try->score.ticks;
    if (!goes_on || state->outcome != OUTCOME_PLAYING || state->tick == 0) {
        playback->drifted = goes_on; /* the record claims time that the rules do not let pass */
        return false;
    }
    level_tick(try->board, state, NO_ACTION, events);
    return true;
}

bool playback_restore(Game *game, int32_t ticks, int32_t *drift_tick)
{
    game->tries[game->try_count - 1].score.ticks = ticks;
    Playback playback;
    playback_begin(&playback, game, game->try_count - 1);
    Events events;
    do {
        *drift_tick = playback.state.tick;
    } while (playback_step(&playback, &events));
    game_set_state(game, &playback.state);
    return !playback.drifted && playback.state.tick == ticks;
}

void playback_drop_try(Game *game)
{
    game->entry_count = game_try(game)->first_entry;
    game->try_count--;
    if (game->try_count > 0) {
        int32_t unused = 0;
        playback_restore(game, game_try(game)->score.ticks, &unused);
    }
}

void playback_seek(Playback *playback, int32_t tick)
{
    if (tick < playback->state.tick) {
        playback_begin(playback, playback->game, playback->try_index);
    }
    Events events;
    while (playback->state.tick < tick && playback_step(playback, &events)) {
    }
}

static int64_t ticks_before(const Game *game, int32_t try_index)
{
    int64_t ticks = 0;
    for (int32_t i = 0; i < try_index; i++) {
        ticks += game->tries[i].score.ticks + 1;
    }
    return ticks;
}

void playback_seek_game(Playback *playback, int64_t ticks)
{
    const Game *game = playback->game;
    int32_t index = 0;
    for (; index + 1 < game->try_count && ticks > game->tries[index].score.ticks; index++) {
        ticks -= game->tries[index].score.ticks + 1;
    }
    if (index != playback->try_index) {
        playback_begin(playback, game, index);
    }
    const int32_t last = game->tries[index].score.ticks;
    playback_seek(playback, ticks > last ? last : (int32_t)(ticks < 0 ? 0 : ticks));
}

int64_t playback_position(const Playback *playback)
{
    return ticks_before(playback->game, playback->try_index) + playback->state.tick;
}

int64_t playback_length(const Game *game)
{
    return ticks_before(game, game->try_count) - 1;
}
