#include "store/autosave.h"

#include <math.h>

#include "app/screens.h"
#include "system/folder.h"

/* The delay leaves the disk a second of the two that are promised. */
enum { SAVE_DELAY_MS = 1000, POLL_MS = 100 };

static Progress progress_of(const Game *game)
{
    return (Progress){game->entry_count, game->try_count, game->state.tick};
}

static bool has_moved(const App *app)
{
    return app->play.game.entry_count > app->autosave.progress.entries;
}

/* Until its first move, a game is not worth keeping, and neither is another try after a win. */
static bool has_changed(const App *app)
{
    const Autosave *autosave = &app->autosave;
    const Progress now = progress_of(&app->play.game);
    return has_moved(app) || (now.entries > 0 && !autosave->latest.won &&
                              (now.tries != autosave->progress.tries || now.tick != autosave->progress.tick));
}

static uint64_t random_tag(void)
{
    const uint64_t moment = random_mix((uint64_t)system_time_ms(), SDL_GetPerformanceCounter());
    return random_mix(moment, (uint64_t)system_process_id()) % UINT32_MAX + 1;
}

static void report(App *app, const SaveResult *result)
{
    if (result->failed && !app->autosave.failing) {
        app_notify(app, "The game is not being saved: %s. You can play on.", result->failure.message);
    } else if (!result->failed && app->autosave.failing) {
        app_notify(app, "The game is being saved again.");
    }
    app->autosave.failing = result->failed;
}

static void start_job(App *app)
{
    Autosave *autosave = &app->autosave;
    Record *record = &autosave->latest;
    const uint64_t now = (uint64_t)system_time_ms();
    autosave->sitting = autosave->sitting != 0 ? autosave->sitting : random_tag();
    record->sitting = autosave->sitting;
    record->game = record_exists(record) ? record->game : record->sitting;
    record->saved_ms = now > record->saved_ms ? now : record->saved_ms + 1; /* no name is used twice */
    record_describe(record, &app->play.game);
    autosave->progress = progress_of(&app->play.game);
    autosave->due = 0;

    system_survive_size_limit();
    SaveJob *job = save_job_start(autosave->job, &app->data, &app->play.game, record, &autosave->on_disk);
    if (job == NULL) {
        report(app, &(SaveResult){.failed = true, .failure = {"out of memory"}});
        return;
    }
    autosave->job = job;
    autosave->job_is_ours = true;
}

static SaveResult collect_job(App *app)
{
    Autosave *autosave = &app->autosave;
    const SaveResult result = save_job_finish(autosave->job);
    autosave->on_disk = autosave->job_is_ours ? result.on_disk : autosave->on_disk;
    autosave->job = NULL;
    autosave->job_is_ours = false;
    report(app, &result);
    return result;
}

Time autosave_update(App *app)
{
    Autosave *autosave = &app->autosave;
    if (autosave->job != NULL && save_job_is_done(autosave->job)) {
        collect_job(app);
    }
    if (autosave->due == 0 && has_moved(app)) {
        autosave->due = app->now + SAVE_DELAY_MS;
    }
    const bool stopped = app->screen != &PLAY_SCREEN || app->play.game.state.outcome != OUTCOME_PLAYING;
    const bool due = autosave->due != 0 && app->now >= autosave->due && autosave->job == NULL;
    if (due || (stopped && has_changed(app))) {
        start_job(app);
    }
    if (autosave->job != NULL) {
        return POLL_MS;
    }
    return autosave->due != 0 ? autosave->due - app->now : HUGE_VAL;
}

/* A save that failed gets another chance. */
static void save_for_the_last_time(App *app)
{
    const Autosave *autosave = &app->autosave;
    const bool in_doubt = autosave->failing && !record_is(&autosave->latest, &autosave->on_disk);
    if (has_changed(app) || in_doubt) {
        start_job(app);
    }
}

void autosave_let_go(App *app)
{
    Autosave *autosave = &app->autosave;
    save_for_the_last_time(app);
    if (autosave->job_is_ours) {
        save_job_free_game(autosave->job, &app->play.game);
    }
    *autosave = (Autosave){.job = autosave->job, .failing = autosave->failing};
}

void autosave_adopt(App *app, const Record *record)
{
    app->autosave.latest = app->autosave.on_disk = *record;
    app->autosave.progress = progress_of(&app->play.game);
}

bool autosave_finish(App *app, Failure *failure)
{
    save_for_the_last_time(app);
    if (app->autosave.job == NULL) {
        return true;
    }
    const SaveResult result = collect_job(app);
    return !result.failed || FAIL(failure, "the game was not saved: %s", result.failure.message);
}

bool autosave_is_in_play(const App *app, const Record *record)
{
    return record_is(record, &app->autosave.latest);
}

static bool is_outdated(const Autosave *autosave, const Record *record)
{
    return !record->won && (record->sitting == autosave->sitting || record_is(record, &autosave->on_disk));
}

Records autosave_list(App *app)
{
    if (has_changed(app)) {
        start_job(app);
    }
    Records records = saved_games_list(&app->data);
    int32_t kept = 0;
    for (int32_t i = 0; i < records.count; i++) {
        if (!autosave_is_in_play(app, &records.items[i]) && !is_outdated(&app->autosave, &records.items[i])) {
            records.items[kept++] = records.items[i];
        }
    }
    records.count = kept;
    if (record_exists(&app->autosave.latest)) {
        records_add(&records, &app->autosave.latest);
    }
    if (records.count > 0) {
        qsort(records.items, (size_t)records.count, sizeof(Record), record_compare);
    }
    return records;
}
