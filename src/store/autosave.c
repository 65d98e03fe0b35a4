#include "store/autosave.h"

#include <SDL.h>
#include <math.h>

#include "system/folder.h"

/* The delay leaves the disk a second of the two that are promised. */
enum { SAVE_DELAY_MS = 1000, URGENT_DELAY_MS = 1, POLL_MS = 100, MOST_TAG = 0xFFFFFF };

static SavePoint point_of(const Game *game)
{
    return (SavePoint){game->entry_count, game->try_count, game->history.clock};
}

/* Where light is burned, killing the game must not win any back. */
static bool is_urgent(const Game *game)
{
    return game_mode(game)->supply != NULL;
}

/* The choice of a stair is a move too. */
static bool has_moved(const Autosave *autosave, const Game *game)
{
    return game->entry_count > autosave->saved_at.entries ||
           (is_urgent(game) && game->try_count > autosave->saved_at.tries);
}

/* Until its first move, a game is not worth keeping, and neither is another try after a win. */
static bool has_changed(const Autosave *autosave, const Game *game)
{
    const SavePoint now = point_of(game);
    return has_moved(autosave, game) ||
           (now.entries > 0 && !autosave->latest.won &&
            (now.tries != autosave->saved_at.tries || now.tick != autosave->saved_at.tick));
}

static uint64_t random_tag(void)
{
    const uint64_t moment = random_mix((uint64_t)system_time_ms(), SDL_GetPerformanceCounter());
    return random_mix(moment, (uint64_t)system_process_id()) % MOST_TAG + 1;
}

static void report(Autosave *autosave, const SaveResult *result)
{
    if (result->failed && !autosave->failing) {
        autosave->tell(
            autosave->listener,
            message_of("The game is not being saved: %s. You can play on.", result->failure.message).text);
    } else if (!result->failed && autosave->failing) {
        autosave->tell(autosave->listener, "The game is being saved again.");
    }
    autosave->failing = result->failed;
}

typedef enum { SAVE_IN_PLAY, SAVE_AT_REST, SAVE_FOR_GOOD } Occasion;

/* Another copy of the game may have saved meanwhile. Asking costs a look through the folder, which a save
 * in the midst of play spares the frame. */
static uint64_t next_order(Autosave *autosave, Occasion occasion)
{
    const bool asks = occasion != SAVE_IN_PLAY || autosave->sitting == 0;
    const uint64_t in_folder = asks ? saved_games_last_order(autosave->folder) : 0;
    autosave->order = (in_folder > autosave->order ? in_folder : autosave->order) + 1;
    return autosave->order;
}

static void describe_save(Autosave *autosave, const Game *game, Occasion occasion)
{
    Record *record = &autosave->latest;
    record->order = next_order(autosave, occasion);
    autosave->sitting = autosave->sitting != 0 ? autosave->sitting : random_tag();
    record->sitting = autosave->sitting;
    record->game = record_exists(record) ? record->game : record->sitting;
    const int64_t clock = system_time_ms();
    record->saved_ms = (uint64_t)SDL_clamp(clock, 1, RECORD_LAST_MS);
    record_describe(record, game);
    autosave->last_win = record->won ? *record : autosave->last_win;
}

static bool prepare_desk(Autosave *autosave)
{
    if (autosave->desk == NULL) {
        autosave->handed = (SavePoint){0};
        autosave->desk = calloc(1, sizeof *autosave->desk);
        if (autosave->desk == NULL) {
            return false;
        }
        autosave->desk->file.record = autosave->on_disk;
    }
    return true;
}

static void start_job(Autosave *autosave, const Game *game, Occasion occasion)
{
    describe_save(autosave, game, occasion);
    const bool closing = occasion == SAVE_FOR_GOOD || record_is_finished(&autosave->latest);
    autosave->saved_at = point_of(game);
    autosave->left_open = !closing;
    autosave->due = 0;

    system_survive_size_limit();
    SaveJob *job =
        prepare_desk(autosave)
            ? save_job_start(autosave->job, autosave->folder, game,
                             &(SaveRequest){autosave->desk, autosave->handed, autosave->latest, closing})
            : NULL;
    if (job == NULL) {
        report(autosave, &(SaveResult){.failed = true, .failure = {"out of memory"}});
        return;
    }
    autosave->handed = autosave->saved_at;
    autosave->job = job;
    autosave->job_is_ours = true;
}

static SaveResult collect_job(Autosave *autosave)
{
    const SaveResult result = save_job_finish(autosave->job);
    autosave->on_disk = autosave->job_is_ours ? result.on_disk : autosave->on_disk;
    autosave->handed = result.failed ? (SavePoint){0} : autosave->handed; /* the desk may have missed some */
    autosave->job = NULL;
    autosave->job_is_ours = false;
    report(autosave, &result);
    return result;
}

double autosave_update(Autosave *autosave, const Game *game, bool stopped, double now)
{
    if (autosave->job != NULL && save_job_is_done(autosave->job)) {
        collect_job(autosave);
    }
    if (autosave->due == 0 && has_moved(autosave, game)) {
        autosave->due = now + (is_urgent(game) ? URGENT_DELAY_MS : SAVE_DELAY_MS);
    }
    const bool due = autosave->due != 0 && now >= autosave->due && autosave->job == NULL;
    if (due || (stopped && has_changed(autosave, game))) {
        start_job(autosave, game, stopped ? SAVE_AT_REST : SAVE_IN_PLAY);
    }
    if (autosave->job != NULL) {
        return POLL_MS;
    }
    return autosave->due != 0 ? autosave->due - now : HUGE_VAL;
}

/* A save that failed gets another chance. */
static void save_for_the_last_time(Autosave *autosave, const Game *game)
{
    const bool in_doubt = autosave->failing && !record_is(&autosave->latest, &autosave->on_disk);
    if (has_changed(autosave, game) || in_doubt || autosave->left_open) {
        start_job(autosave, game, SAVE_FOR_GOOD);
    }
}

void autosave_let_go(Autosave *autosave, Game *game)
{
    save_for_the_last_time(autosave, game);
    if (autosave->job_is_ours) {
        save_job_free_game(autosave->job, game);
    } else {
        save_desk_free(autosave->desk);
    }
    *autosave = (Autosave){autosave->folder,
                           autosave->tell,
                           autosave->listener,
                           .job = autosave->job,
                           .last_win = autosave->last_win,
                           .order = autosave->order,
                           .failing = autosave->failing};
}

void autosave_adopt(Autosave *autosave, const Game *game, const Record *record)
{
    autosave->latest = autosave->on_disk = *record;
    autosave->saved_at = point_of(game);
}

bool autosave_finish(Autosave *autosave, const Game *game, Failure *failure)
{
    save_for_the_last_time(autosave, game);
    const SaveResult result = autosave->job != NULL ? collect_job(autosave) : (SaveResult){0};
    save_desk_free(autosave->desk);
    autosave->desk = NULL;
    return !result.failed || FAIL(failure, "the game was not saved: %s", result.failure.message);
}

bool autosave_is_in_play(const Autosave *autosave, const Record *record)
{
    return record_is(record, &autosave->latest);
}

static bool is_outdated(const Autosave *autosave, const Record *record)
{
    return !record_is_finished(record) &&
           (record->sitting == autosave->sitting || record_is(record, &autosave->on_disk));
}

Records autosave_list(Autosave *autosave, const Game *game)
{
    if (has_changed(autosave, game)) {
        start_job(autosave, game, SAVE_AT_REST);
    }
    Records records = saved_games_list(autosave->folder);
    int32_t kept = 0;
    bool win_is_missing = autosave->job != NULL && record_exists(&autosave->last_win) &&
                          !autosave_is_in_play(autosave, &autosave->last_win);
    for (int32_t i = 0; i < records.count; i++) {
        win_is_missing = win_is_missing && !record_is(&records.items[i], &autosave->last_win);
        if (!autosave_is_in_play(autosave, &records.items[i]) && !is_outdated(autosave, &records.items[i])) {
            records.items[kept++] = records.items[i];
        }
    }
    records.count = kept;
    if (win_is_missing) {
        records_add(&records, &autosave->last_win);
    }
    if (record_exists(&autosave->latest)) {
        records_add(&records, &autosave->latest);
    }
    if (records.count > 0) {
        qsort(records.items, (size_t)records.count, sizeof(Record), record_compare);
    }
    return records;
}
