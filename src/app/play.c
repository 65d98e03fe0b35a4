#include "app/play.h"

#include <math.h>

#include "app/sound/audio.h"

/* A turn is over in the time of a step, so turn-based play is no slower to the hand. */
enum { TURN_BASED_PERCENT = 100 * TURN_TICKS / STEP_TICKS };

void play_close(Play *play)
{
    scene_free(&play->scene);
    game_free(&play->game);
}

void play_open(Play *play, const GameSetup *setup)
{
    play_close(play);
    game_init(&play->game, setup);
    play->continued_in_turns = false;
    play->result_try = NOT_SET;
}

void play_show_try(Play *play, Time now)
{
    scene_begin(&play->scene, game_board(&play->game), &play->game.state, now);
    play->ended_at = LONG_AGO;
    play->held = false;
}

void play_resume(Play *play, Time now)
{
    const Game *game = &play->game;
    play->steering = (Steering){0};
    metronome_start(&play->metronome, now, game->turn_based ? TURN_BASED_PERCENT : game->speed_percent);
    play->scene.step_ms = (game->turn_based ? TURN_TICKS : STEP_TICKS) * play->metronome.tick_ms;
}

static void tick(Play *play, Action action, Time began)
{
    Events events;
    const State before = play->game.state;
    game_tick(&play->game, action, &events);
    play->cues |= cues_of_play(game_board(&play->game), &before, &play->game.state, &events);
    scene_observe(&play->scene, &events, began);
    if (play->game.state.outcome != OUTCOME_PLAYING) {
        play->ended_at = began;
    }
}

static void finish_turn(Play *play, Time now)
{
    while (play->game.turn_based && !game_is_ready(&play->game) && !game_is_full(&play->game) &&
           play->game.state.outcome == OUTCOME_PLAYING) {
        tick(play, NO_ACTION, now);
    }
}

void play_now(Play *play, Action action, Time now)
{
    finish_turn(play, now);
    tick(play, action, now);
}

void play_hint(Play *play, Time now)
{
    finish_turn(play, now);
    const bool still_on_show = play->scene.has_hint && play->held;
    if (play->game.state.outcome == OUTCOME_PLAYING && !still_on_show) {
        tick(play, (Action){.kind = ACTION_HINT}, now);
        scene_show_hint(&play->scene, now);
        play->steering = (Steering){0};
        play->held = true; /* the route is timed from this very tick */
    }
}

void play_advance(Play *play, Time now)
{
    const Game *game = &play->game;
    play->running = true;
    if (play->held) {
        play->metronome.last = now;
        return;
    }
    metronome_advance(&play->metronome, now);
    Time began = now;
    while (game->state.outcome == OUTCOME_PLAYING &&
           metronome_take(&play->metronome, play->steering.tap_count > 0 && game_is_ready(game), &began)) {
        tick(play,
             game_is_ready(game) ? steering_next(&play->steering, game_board(game), &game->state, began)
                                 : NO_ACTION,
             began);
    }
}

bool play_take_running(Play *play)
{
    const bool running = play->running && play->game.state.outcome == OUTCOME_PLAYING;
    play->running = false;
    return running;
}

Time play_sleep(const Play *play)
{
    const Game *game = &play->game;
    if (game->state.outcome != OUTCOME_PLAYING || (!play->held && steering_is_busy(&play->steering))) {
        return 0;
    }
    if (play->held || game_time_stands(game) || game_is_full(game)) {
        return HUGE_VAL;
    }
    /* Left alone, only the zombies and the clock's seconds change, and both do so on a beat. */
    return game->turn_based ? 0
                            : metronome_sleep(&play->metronome, BEAT_TICKS - game->state.tick % BEAT_TICKS);
}

Status play_status(const Play *play, int32_t stage)
{
    Status status = stage_status(&play->game, stage, play->game.try_count);
    if (play->result_try != NOT_SET) {
        status.result = &play->game.tries[play->result_try];
        status.result_since = play->result_since;
    }
    return status;
}

Message play_stage_name(const Play *play)
{
    Message name;
    stage_name(&play->game, play->stage, true, name.text, sizeof name.text);
    return name;
}
