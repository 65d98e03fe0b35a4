#include "game/flow.h"

#include "engine/playback.h"
#include "game/screens.h"
#include "store/saves.h"

static bool load(App *app, Record *record, Game *game)
{
    Failure failure;
    const bool saved = autosave_finish(&app->autosave, &app->play.game,
                                       &failure); /* it may be the one that is still being written */
    if (!saved && autosave_is_in_play(&app->autosave, record)) {
        shell_notify(&app->shell, "There is no replay, because %s.", failure.message);
        return false;
    }
    if (!saved_games_get(&app->data, record, game, &failure)) {
        shell_notify(&app->shell, "%s", failure.message);
        screen_begin_afresh(app->shell.top);
        return false;
    }
    return true;
}

/* The scene watches the try so far, to learn the trail and where the player has been. */
static void retrace(Play *play, const Parts *parts, Time now)
{
    Playback playback = {0};
    Events events;
    playback_begin(&playback, &play->game, play->game.try_count - 1);
    const Board *board = game_board(&play->game);
    scene_begin(&play->scene, parts->levels[board->level].view, board, &playback.state, now);
    while (playback_step(&playback, &events)) {
        scene_observe(&play->scene, &events, LONG_AGO);
    }
    playback_free(&playback);
    play->scene.state = &play->game.state;
    play->ended_at = LONG_AGO;
}

static bool is_daily_won_already(App *app, const Record *record)
{
    const Date date = date_of_number(record->seed);
    if (!record_is_daily_campaign(record) || !date_exists(date)) {
        return false;
    }
    const Records records = saved_games_list(&app->data);
    const Standing standing = standing_of_daily_campaign(&records, date_day(date));
    free(records.items);
    return record_exists(&standing.win);
}

static bool take_up(App *app, Record *record)
{
    Game game;
    if (!load(app, record, &game)) {
        return false;
    }
    game.setup.daily = game.setup.daily && !is_daily_won_already(app, record);
    flow_replace_game(app, &game.setup);
    app->play.game = game;
    ghost_file_read(&app->data, &app->play.ghost, &game);
    app->play.continued_in_turns = game.pace.turn_based;
    autosave_adopt(&app->autosave, &app->play.game, record);
    retrace(&app->play, app->parts, app->shell.now);
    return true;
}

void resume_game(App *app, Record record)
{
    if (!autosave_is_in_play(&app->autosave, &record) && !take_up(app, &record)) {
        return;
    }
    app->play.held = true;
    flow_show_try(app);
}

void resume_watch(App *app, Record record)
{
    Game game;
    if (load(app, &record, &game)) {
        replay_screen_open(&app->shell, &game);
    }
}

void resume_race(App *app, Record record)
{
    Game game;
    if (load(app, &record, &game)) {
        race_begin(app, &game);
        game_free(&game);
    }
}

void choose_replay(Screen *screen)
{
    App *app = screen->app;
    autosave_update(&app->autosave, &app->play.game, true, app->shell.now); /* no frame may have passed */
    resume_watch(app, app->autosave.latest);
}

Record resume_latest(App *app)
{
    const Records records = autosave_list(&app->autosave, &app->play.game);
    const Record latest =
        records.count > 0 && !record_is_finished(&records.items[0]) ? records.items[0] : (Record){0};
    free(records.items);
    return latest;
}
