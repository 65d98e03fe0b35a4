#include "app/saves/resume.h"

#include "app/flow.h"
#include "app/screens.h"
#include "engine/playback.h"

static bool load(App *app, Record *record, Game *game)
{
    Failure failure;
    const bool saved = autosave_finish(app, &failure); /* it may be the one that is still being written */
    if (!saved && autosave_is_in_play(app, record)) {
        app_notify(app, "There is no replay, because %s.", failure.message);
        return false;
    }
    if (!saved_games_get(&app->data, record, game, &failure)) {
        app_notify(app, "%s", failure.message);
        app_show(app, app->screen);
        return false;
    }
    return true;
}

/* The scene watches the try so far, to learn the trail and where the player has been. */
static void retrace(Play *play, Time now)
{
    Playback playback;
    Events events;
    playback_begin(&playback, &play->game, play->game.try_count - 1);
    scene_begin(&play->scene, game_board(&play->game), &playback.state, now);
    while (playback_step(&playback, &events)) {
        scene_observe(&play->scene, &events, LONG_AGO);
    }
    play->scene.state = &play->game.state;
    play->ended_at = LONG_AGO;
}

static bool take_up(App *app, Record *record)
{
    Game game;
    if (!load(app, record, &game)) {
        return false;
    }
    flow_replace_game(app, &game.setup);
    app->play.game = game;
    app->continued_in_turns = game.pace.turn_based;
    autosave_adopt(app, record);
    retrace(&app->play, app->now);
    return true;
}

void resume_game(App *app, Record record)
{
    if (!autosave_is_in_play(app, &record) && !take_up(app, &record)) {
        return;
    }
    const Game *game = &app->play.game;
    app->stage = game_try(game)->stage;
    prompt_open(&app->prompt, PROMPT_LETTERS);
    app->play.held = true;
    if (game->state.outcome == OUTCOME_WON) {
        flow_go_on(app);
    } else {
        app_show(app, game->state.outcome == OUTCOME_PLAYING ? &PLAY_SCREEN : &PAUSE_SCREEN);
    }
}

void resume_watch(App *app, Record record)
{
    Game game;
    if (load(app, &record, &game)) {
        app->viewer_returns_to = app->screen;
        viewer_open(app, &game);
    }
}

Record resume_latest(App *app)
{
    const Records records = autosave_list(app);
    const Record latest = records.count > 0 && !records.items[0].won ? records.items[0] : (Record){0};
    free(records.items);
    return latest;
}
