#include "app/play.h"

#include <math.h>
#include <stdio.h>

void play_close(Play *play)
{
    scene_free(&play->scene);
    game_free(&play->game);
}

void play_open(Play *play, const GameSetup *setup)
{
    play_close(play);
    game_init(&play->game, setup);
    play->result_try = NOT_SET;
}

void play_show_try(Play *play, Time now)
{
    scene_begin(&play->scene, game_board(&play->game), &play->game.state, now);
    play->ended_at = LONG_AGO;
}

void play_resume(Play *play, Time now)
{
    play->steering = (Steering){0};
    metronome_start(&play->metronome, now, 100);
}

static void tick(Play *play, Action action, Time began)
{
    Events events;
    game_tick(&play->game, action, &events);
    scene_observe(&play->scene, &events, began);
    if (play->game.state.outcome != OUTCOME_PLAYING) {
        play->ended_at = began;
    }
}

void play_now(Play *play, Action action, Time now)
{
    tick(play, action, now);
}

void play_advance(Play *play, Time now)
{
    const State *state = &play->game.state;
    metronome_advance(&play->metronome, now);
    Time began = now;
    while (state->outcome == OUTCOME_PLAYING &&
           metronome_take(&play->metronome, play->steering.tap_count > 0 && state->rest == 0, &began)) {
        tick(play, steering_next(&play->steering, game_board(&play->game), state, began), began);
    }
}

Time play_sleep(const Play *play)
{
    const State *state = &play->game.state;
    if (steering_is_busy(&play->steering) || state->outcome != OUTCOME_PLAYING) {
        return 0;
    }
    /* Left alone, only the zombies and the clock's seconds change, and both do so on a beat. */
    return state->tick == 0 ? HUGE_VAL
                            : metronome_sleep(&play->metronome, BEAT_TICKS - state->tick % BEAT_TICKS);
}

/* The window's title says "Level 2: Flood" where the status bar has room for "2  Flood". */
static void name_stage(const Game *game, int32_t stage, bool in_full, char *name, size_t capacity)
{
    const char *level = level_rules(game_stage_level(game, stage))->name;
    if (game->setup.mode == MODE_CAMPAIGN) {
        snprintf(name, capacity, in_full ? "Level %d: %s" : "%d  %s", stage + 1, level);
    } else if (game_stage_count(game) > 1) {
        snprintf(name, capacity, "%s %d of %d", level, stage + 1, game_stage_count(game));
    } else {
        snprintf(name, capacity, "%s", game->setup.title[0] != '\0' ? game->setup.title : level);
    }
}

Status play_status(const Play *play, int32_t stage)
{
    const Game *game = &play->game;
    Status status = {.stage = stage, .stage_count = game_stage_count(game)};
    for (int32_t i = 0; i < status.stage_count; i++) {
        status.stages_won |= game_last_win(game, i) != NULL ? 1U << i : 0;
    }
    name_stage(game, stage, false, status.title, sizeof status.title);
    if (play->result_try != NOT_SET) {
        status.result = &game->tries[play->result_try];
        status.stage_noun = game->setup.mode == MODE_CAMPAIGN ? "Level" : "Maze";
        status.result_since = play->result_since;
    }
    return status;
}

void play_stage_name(const Play *play, int32_t stage, char *name, size_t capacity)
{
    name_stage(&play->game, stage, true, name, capacity);
}
