#include "game/play.h"

#include <math.h>

#include "engine/levels/puzzle/level.h"
#include "game/view/view.h"

/* A turn is over in the time of a step, so turn-based play is no slower to the hand. */
enum { TURN_BASED_PERCENT = 100 * TURN_TICKS / STEP_TICKS };

static const Action HINT = {.kind = ACTION_HINT};

static void stop_searching(Play *play)
{
    job_cancel(&play->adviser);
    job_cancel(&play->lookout.job);
    play->lookout = (Lookout){0};
}

void play_close(Play *play)
{
    stop_searching(play);
    order_cancel(&play->order);
    scene_free(&play->scene);
    game_free(&play->game);
    ghost_free(&play->ghost);
}

void play_open(Play *play, const GameSetup *setup)
{
    play_close(play);
    game_init(&play->game, setup);
    play->continued_in_turns = false;
    play->result_try = NOT_SET;
}

void play_show_try(Play *play, const Parts *parts, Time now)
{
    stop_searching(play);
    const Board *board = game_board(&play->game);
    scene_begin(&play->scene, parts->levels[board->level].view, &play->game.setup, board, &play->game.state,
                now);
    play->scene.is_fresh = true;
    play->ended_at = LONG_AGO;
    play->held = false;
}

void play_resume(Play *play, Time now)
{
    const Game *game = &play->game;
    play->steering = (Steering){0};
    play->turn_keys = (TurnKeys){0};
    play->scene.preview = NO_ACTION;
    metronome_start(&play->metronome, now, game->turn_based ? TURN_BASED_PERCENT : game->speed_percent);
    play->scene.in_turns = game->turn_based;
    play->scene.step_ms = (game->turn_based ? TURN_TICKS : STEP_TICKS) * play->metronome.tick_ms;
}

static void observe(Play *play, const State *before, const Events *events, Time began)
{
    play->cues |= cues_of_play(&play->scene, before, events);
    scene_observe(&play->scene, events, began);
    if (before->outcome == OUTCOME_PLAYING && play->game.state.outcome != OUTCOME_PLAYING) {
        play->ended_at = began;
    }
}

static bool tick(Play *play, Action action, Time began)
{
    Events events;
    const State before = play->game.state;
    const bool acted = game_tick(&play->game, action, &events);
    observe(play, &before, &events, began);
    return acted;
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

bool play_turn(Play *play, Action action, Time now)
{
    Scene *scene = &play->scene;
    scene->preview = NO_ACTION;
    if (action.kind == ACTION_NONE || !tick(play, action, now)) {
        return false;
    }
    /* Where no win was left, only undoing can bring one back. */
    const int32_t astray = play_turns_astray(play);
    stop_searching(play);
    /* Where turns burn light, the way back may pass a narrow win, so an undo has to look again. */
    if (astray > 0 && !(action.kind == ACTION_UNDO && scene->board->rules->turns_run_out)) {
        play->lookout.outlook.turns_back = astray + (action.kind == ACTION_UNDO ? -1 : 1);
        play->lookout.is_known = play->lookout.outlook.turns_back > 0;
    }
    /* Advice to undo counts down as it is followed. */
    scene->undo_advice = action.kind == ACTION_UNDO ? max_int(scene->undo_advice - 1, 0) : 0;
    scene->has_hint |= scene->undo_advice > 0;
    Events none;
    for (int32_t i = 1; i < TURN_TICKS; i++) {
        game_tick(&play->game, NO_ACTION, &none);
    }
    return true;
}

void play_ask_advice(Play *play)
{
    const Game *game = &play->game;
    if (!play->scene.has_hint && play->adviser == NULL &&
        history_check(&game->history, game_board(game), &game->state, HINT) == VERDICT_ALLOWED) {
        play->adviser = adviser_start(game);
    }
}

void play_take_advice(Play *play, Time now)
{
    Scene *scene = &play->scene;
    HintSearch search;
    if (!job_take(&play->adviser, &search)) {
        return;
    }
    const PuzzleHint advice = search.hint;
    Hint hint = {.result = PLAN_NOT_FOUND};
    if (advice.status == SOLVE_FOUND) {
        tick(play, HINT, now);
        const Cell here = play->game.state.player;
        const Cell next = advice.move == MOVE_WAIT ? here : cell_step(here, (Direction)advice.move);
        hint = advice.undo > 0 ? (Hint){.result = PLAN_IMPOSSIBLE}
                               : (Hint){PLAN_FOUND, move_action(advice.move), 2, {here, next}};
        scene->undo_advice = advice.undo;
    }
    scene_show_hint(scene, &hint, now);
}

/* Most searches are over at once, and need no job. */
static void search_outlook(Lookout *lookout, const Game *game)
{
    enum { STEPS_AT_ONCE = 3 };
    Outlook outlook = {0};
    if (lookout->job != NULL) {
        lookout->is_known = job_take(&lookout->job, &outlook);
    } else {
        lookout->is_known = !outlook_begin(&outlook, game);
        for (int32_t i = 0; i < STEPS_AT_ONCE && !lookout->is_known; i++) {
            lookout->is_known = outlook_step(&outlook);
        }
        lookout->job = lookout->is_known ? NULL : adviser_look_out(&outlook);
    }
    lookout->outlook = lookout->is_known ? outlook : (Outlook){0};
}

void play_look_out(Play *play, Time now)
{
    Lookout *lookout = &play->lookout;
    const State before = play->game.state;
    if (!lookout->is_known && before.outcome != OUTCOME_WON) {
        search_outlook(lookout, &play->game);
    }
    if (!lookout->is_known) {
        return;
    }
    const int32_t astray = play_turns_astray(play);
    if (lookout->wish == LOOKOUT_GO_BACK && astray > 0) {
        Events events;
        game_undo_turns(&play->game, astray, &events);
        observe(play, &before, &events, now);
        stop_searching(play);
    } else if (lookout->wish == LOOKOUT_HINT && astray == 0 && !play->scene.has_hint) {
        const bool found = lookout->outlook.verdict == WIN_LEFT;
        tick(play, found ? HINT : NO_ACTION, now);
        scene_show_hint(&play->scene, found ? &lookout->outlook.hint : &(Hint){.result = PLAN_NOT_FOUND},
                        now);
    }
    lookout->wish = LOOKOUT_IDLE;
}

bool play_point(Play *play, const Input *input, Time now)
{
    const Cell cell = layout_cell_at(&play->layout, input->point);
    const State *state = &play->game.state;
    const bool in_reach =
        cell_exists(cell) && state->outcome == OUTCOME_PLAYING && cell_distance(cell, state->player) <= 1;
    const Action action = in_reach ? action_towards(state->player, cell) : NO_ACTION;
    if (input->kind == INPUT_POINT) {
        play->scene.preview = action;
    } else if (input->kind == INPUT_CLICK) {
        play_turn(play, action, now);
    }
    return input->kind == INPUT_POINT || input->kind == INPUT_CLICK;
}

bool play_is_over(const Play *play)
{
    const Game *game = &play->game;
    return game->state.outcome != OUTCOME_PLAYING &&
           history_check(&game->history, game_board(game), &game->state, (Action){.kind = ACTION_UNDO}) !=
               VERDICT_ALLOWED;
}

void play_hint(Play *play, Time now)
{
    finish_turn(play, now);
    const bool still_on_show = play->scene.has_hint && play->held;
    if (play->game.state.outcome == OUTCOME_PLAYING && !still_on_show) {
        tick(play, HINT, now);
        const Hint hint = hint_find(game_board(&play->game), &play->game.state);
        scene_show_hint(&play->scene, &hint, now);
        play->steering = (Steering){0};
        play->held = true; /* the route is timed from this very tick */
    }
}

void play_advance(Play *play, Time now)
{
    const Game *game = &play->game;
    play->running = true;
    if (play->held || board_is_clockless(game_board(game))) {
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
    const bool running = play->running && !play_is_over(play);
    play->running = false;
    return running;
}

Time play_sleep(const Play *play)
{
    const Game *game = &play->game;
    if (play_is_over(play) || play->turn_keys.repeater.repeats ||
        (!play->held && steering_is_busy(&play->steering))) {
        return 0;
    }
    if (board_is_clockless(game_board(game))) {
        return play->adviser != NULL || play->lookout.job != NULL || play->order.job != NULL ? JOB_POLL_MS
                                                                                             : HUGE_VAL;
    }
    if (play->held || game_time_stands(game) || game_is_full(game)) {
        return HUGE_VAL;
    }
    const Route *ghost = ghost_beside(&play->ghost, game_try(game));
    if (ghost != NULL && game->state.tick < route_ticks(ghost) + STEP_TICKS) {
        return 0;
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
        status.race = race_label(&play->ghost, status.result);
    } else if (play->game.try_count > 0 && game_try(&play->game)->stage == stage) {
        status.race = race_label(&play->ghost, game_try(&play->game));
    }
    return status;
}

Message play_stage_name(const Play *play)
{
    Message name;
    stage_name(&play->game, play->stage, true, name.text, sizeof name.text);
    return name;
}
