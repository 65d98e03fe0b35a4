#include "game/flow.h"

#include "engine/playback.h"
#include "game/screens.h"
#include "store/saves.h"

typedef enum { TO_CONTINUE, TO_WATCH, TO_RACE } Purpose;

typedef struct {
    Purpose purpose;
    Record record;   /* none for a file that the player named */
    InputFile input; /* its name is not used */
    Path name;
    ReplayReader *reader;
    bool is_read;
    ReplayStatus status;
    Failure failure;
    Game game;

    /* To continue: the scene watches the try so far, to learn the trail and where the player has been. */
    const Parts *parts;
    DataFolder folder;
    Playback playback;
    Scene scene;
    Ghost ghost;
} Loading;

static Work retrace(Loading *loading, int32_t *permille)
{
    const Game *game = &loading->game;
    Playback *playback = &loading->playback;
    if (playback->game == NULL) {
        const Board *board = game_board(game);
        playback_begin(playback, game, game->try_count - 1);
        scene_begin(&loading->scene, loading->parts->levels[board->level].view, &playback->game->setup, board,
                    &playback->state, LONG_AGO);
    }
    Events events;
    for (int32_t i = 0; i < PLAYBACK_STEP_TICKS; i++) {
        if (!playback_step(playback, &events)) {
            ghost_file_read(&loading->folder, &loading->ghost, game);
            return WORK_DONE;
        }
        scene_observe(&loading->scene, &events, LONG_AGO);
    }
    *permille = (int32_t)((int64_t)playback->history.clock * PERMILLE / (game_try(game)->score.ticks + 1));
    return WORK_GOES_ON;
}

static Work load_step(void *task, int32_t *permille, Failure *failure)
{
    Loading *loading = task;
    const InputFile *input = &loading->input;
    if (loading->is_read) {
        return retrace(loading, permille);
    }
    if (loading->reader == NULL) {
        loading->reader = replay_reading_begin(&loading->game, input->head, input->size, input->stream,
                                               loading->name.text, &loading->failure);
        if (loading->reader != NULL && record_exists(&loading->record)) {
            replay_reading_expect(loading->reader, &loading->record);
        }
        return loading->reader != NULL || FAIL_NO_MEMORY(failure) ? WORK_GOES_ON : WORK_FAILED;
    }
    if (replay_reading_step(loading->reader, permille)) {
        return WORK_GOES_ON;
    }
    loading->status = replay_reading_end(loading->reader);
    loading->reader = NULL;
    loading->is_read = true;
    input_file_close(input->stream);
    return loading->status == REPLAY_INTACT && loading->purpose == TO_CONTINUE ? WORK_GOES_ON : WORK_DONE;
}

static void discard(void *task)
{
    Loading *loading = task;
    if (loading->reader != NULL) {
        replay_reading_end(loading->reader);
    }
    if (!loading->is_read) {
        input_file_close(loading->input.stream);
    }
    scene_free(&loading->scene);
    playback_free(&loading->playback);
    ghost_free(&loading->ghost);
    game_free(&loading->game);
}

static bool is_daily_won_already(App *app, const Record *record)
{
    const Date date = date_of_number(record->seed);
    if (!record_is_daily_campaign(record) || !date_exists(date)) {
        return false;
    }
    const Records records = autosave_list(&app->autosave, &app->play.game);
    const Standing standing = standing_of_daily_campaign(&records, date_day(date));
    free(records.items);
    return record_exists(&standing.win);
}

static void show_held(App *app)
{
    app->play.held = true;
    flow_show_try(app);
}

static void take_up(App *app, Loading *loading)
{
    const Record *record = &loading->record;
    Game game = loading->game;
    loading->game = (Game){0};
    game.setup.daily = game.setup.daily && !is_daily_won_already(app, record);
    flow_replace_game(app, &game.setup);
    app->play.game = game;
    app->play.ghost = loading->ghost;
    loading->ghost = (Ghost){0};
    app->play.continued_in_turns = game.pace.turn_based;
    autosave_adopt(&app->autosave, &app->play.game, record);
    app->play.scene = loading->scene;
    loading->scene = (Scene){0};
    app->play.scene.state = &app->play.game.state;
    app->play.scene.began = app->shell.now;
    app->play.ended_at = LONG_AGO;
    show_held(app);
}

static bool use_game(Screen *screen, void *task, Failure *failure)
{
    App *app = screen->app;
    Loading *loading = task;
    const bool is_save = record_exists(&loading->record);
    if (loading->status != REPLAY_INTACT) {
        *failure = loading->failure;
        if (is_save) {
            saved_games_refuse(&app->data, &loading->record, loading->status, failure);
            autosave_relist(&app->autosave, &loading->record);
            screen_begin_afresh(app->shell.top);
        }
        return false;
    }
    if (loading->purpose == TO_CONTINUE) {
        take_up(app, loading);
    } else if (loading->purpose == TO_RACE) {
        race_begin(app, &loading->game);
    } else {
        if (!is_save) {
            screens_home(&app->shell);
        }
        replay_screen_open(&app->shell, &loading->game);
    }
    return true;
}

static const WaitKind LOADING = {.size = sizeof(Loading),
                                 .caption = "Reading the game",
                                 .refusal = "",
                                 .step = load_step,
                                 .then = use_game,
                                 .discard = discard};

static void load(App *app, Record record, Purpose purpose)
{
    Failure failure;
    /* It may be the one that is still being written. */
    const bool saved = autosave_finish(&app->autosave, &app->play.game, &failure);
    if (!saved && autosave_is_in_play(&app->autosave, &record)) {
        shell_notify(&app->shell, "There is no replay, because %s.", failure.message);
        return;
    }
    FILE *stream = saved_games_open(&app->data, &record, &failure);
    autosave_relist(&app->autosave, &record);
    Loading loading = {
        purpose, record, {.stream = stream}, {"save"}, .parts = app->parts, .folder = app->data};
    if (stream == NULL || !wait_for(app, &LOADING, &loading, &failure)) {
        shell_notify(&app->shell, "%s", failure.message);
        screen_begin_afresh(app->shell.top);
    }
}

void resume_game(App *app, Record record)
{
    if (autosave_is_in_play(&app->autosave, &record)) {
        show_held(app);
    } else {
        load(app, record, TO_CONTINUE);
    }
}

void resume_watch(App *app, Record record)
{
    load(app, record, TO_WATCH);
}

void resume_race(App *app, Record record)
{
    load(app, record, TO_RACE);
}

bool resume_file(App *app, const InputFile *input, bool races, Failure *failure)
{
    Loading loading = {.purpose = races ? TO_RACE : TO_WATCH, .input = *input};
    SDL_strlcpy(loading.name.text, input->name, sizeof loading.name.text);
    return wait_for(app, &LOADING, &loading, failure);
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
