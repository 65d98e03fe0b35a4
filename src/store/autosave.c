#include "store/saves.h"

#include <math.h>
#include <stdlib.h>

#include "system/system.h"

/* The delay leaves the disk a second of the two that are promised. */
enum { SAVE_DELAY_MS = 1000, URGENT_DELAY_MS = 1, POLL_MS = 100, MOST_TAG = 0xFFFFFF };

/* What one game's jobs hand on to each other. */
struct SaveWriter {
    Game copy;
    SaveFile file;
    Game dropped; /* the game itself once play has let go of it, for the copy borrows its boards */
};

typedef struct {
    Record on_disk; /* the game's last good save, if it has one */
    bool failed;
    Failure failure;
} SaveResult;

/* One save. Jobs form a chain: each waits for the one before it, so the autosave holds only the last. */
typedef struct {
    Job *earlier;
    DataFolder folder;
    SaveWriter *writer;
    GameChanges changes;
    Record record;
    bool closing; /* as in saved_games_put */
    SaveResult result;
} Save;

static void writer_free(SaveWriter *writer)
{
    if (writer != NULL) {
        game_free(&writer->copy);
        game_free(&writer->dropped);
        free(writer);
    }
}

static void discard_save(void *task)
{
    game_free(&((Save *)task)->changes.game);
}

static int32_t write_save(void *task)
{
    Save *save = task;
    SaveWriter *writer = save->writer;
    Save before;
    if (job_finish(&save->earlier, &before) && before.writer != writer) {
        save->result = before.result; /* nobody else is left to tell of its failure */
        writer_free(before.writer);
    }
    Failure failure;
    if (!(game_copy_update(&writer->copy, &save->changes) || FAIL_NO_MEMORY(&failure)) ||
        !saved_games_put(&save->folder, &writer->copy, &save->record, save->closing, &writer->file,
                         &failure)) {
        save->result = (SaveResult){.failed = true, .failure = failure};
    }
    save->result.on_disk = writer->file.record;
    discard_save(save);
    return JOB_DONE;
}

static const JobKind SAVING = {sizeof(Save), write_save, discard_save};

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

static uint64_t random_tag(const Autosave *autosave)
{
    const uint64_t moment = random_mix((uint64_t)system_time_ms(), (uintptr_t)autosave + autosave->order);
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
    autosave->sitting = autosave->sitting != 0 ? autosave->sitting : random_tag(autosave);
    record->sitting = autosave->sitting;
    record->game = record_exists(record) ? record->game : record->sitting;
    const int64_t clock = system_time_ms();
    record->saved_ms = (uint64_t)(clock < 1                         ? 1
                                  : clock < (int64_t)RECORD_LAST_MS ? clock
                                                                    : (int64_t)RECORD_LAST_MS);
    record->saved_offset = system_moment(clock).zone;
    record_describe(record, game);
    autosave->last_win = record->won ? *record : autosave->last_win;
}

static bool prepare_writer(Autosave *autosave)
{
    if (autosave->writer == NULL) {
        autosave->handed = (SavePoint){0};
        autosave->writer = calloc(1, sizeof *autosave->writer);
        if (autosave->writer == NULL) {
            return false;
        }
        autosave->writer->file.record = autosave->on_disk;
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
    Save save = {autosave->job, *autosave->folder, .record = autosave->latest, .closing = closing};
    Job *job = NULL;
    if (prepare_writer(autosave) && game_changes_take(&save.changes, game, autosave->handed)) {
        save.writer = autosave->writer;
        job = job_start(&SAVING, &save);
    } else {
        discard_save(&save);
    }
    if (job == NULL) {
        report(autosave, &(SaveResult){.failed = true, .failure = {"out of memory"}});
        return;
    }
    autosave->handed = autosave->saved_at;
    autosave->job = job;
    autosave->job_is_ours = true;
}

static void hear_result(Autosave *autosave, const Save *save)
{
    if (autosave->job_is_ours) {
        autosave->on_disk = save->result.on_disk;
    } else {
        writer_free(save->writer);
    }
    if (save->result.failed) {
        autosave->handed = (SavePoint){0}; /* the writer may have missed some */
    }
    autosave->job_is_ours = false;
    report(autosave, &save->result);
}

double autosave_update(Autosave *autosave, const Game *game, bool stopped, double now)
{
    Save save;
    if (job_take(&autosave->job, &save)) {
        hear_result(autosave, &save);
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
        autosave->writer->dropped = *game;
        *game = (Game){0};
    } else {
        writer_free(autosave->writer);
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
    Save save = {0};
    if (job_finish(&autosave->job, &save)) {
        hear_result(autosave, &save);
    }
    writer_free(autosave->writer);
    autosave->writer = NULL;
    return !save.result.failed || FAIL(failure, "the game was not saved: %s", save.result.failure.message);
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
