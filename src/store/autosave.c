#include "store/saves.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "system/system.h"

/* The delay leaves the disk a second of the two that are promised. Writing takes a small share of the time
 * however large the game, since each million squares or actions adds another second. */
enum { SAVE_DELAY_MS = 1000, URGENT_DELAY_MS = 1, ITEMS_PER_MS_OF_DELAY = 1000, POLL_MS = 100 };

/* One save. Jobs form a chain: each waits for the one before it, so the autosave holds only the last. */
typedef struct {
    Job *earlier;
    DataFolder folder;
    Record record; /* none if the job is only there to free `dropped` */
    Record loaded;
    Game snapshot; /* it has tries and entries of its own, and borrows the boards, which never change */
    Game dropped;  /* the boards' owner, once play has let go of it */
    ReplayDraft draft;
    bool failed;
    Failure failure;
} Save;

static void discard_save(void *task)
{
    Save *save = task;
    replay_draft_abandon(&save->draft);
    game_free(&save->snapshot);
}

static int32_t write_save(void *task)
{
    Save *save = task;
    Save before;
    if (job_finish(&save->earlier, &before) &&
        (!record_exists(&save->record) || before.record.game != save->record.game)) {
        save->failed = before.failed; /* nobody else is left to tell of it */
        save->failure = before.failure;
    }
    const Work work = record_exists(&save->record)
                          ? saved_games_put_step(&save->draft, &save->folder, &save->snapshot, &save->record,
                                                 &save->loaded, &save->failure)
                          : WORK_DONE;
    if (work == WORK_GOES_ON) {
        return 0;
    }
    save->failed = save->failed || work == WORK_FAILED;
    discard_save(save);
    game_free(&save->dropped);
    return JOB_DONE;
}

static const JobKind SAVING = {sizeof(Save), write_save, discard_save};

static void *copy_of(const void *items, int32_t count, size_t item_size)
{
    void *copy = array_new(count, item_size);
    return copy != NULL && count > 0 ? memcpy(copy, items, (size_t)count * item_size) : copy;
}

static bool take_snapshot(Game *snapshot, const Game *game)
{
    *snapshot = (Game){.tries = copy_of(game->tries, game->try_count, sizeof(Try)),
                       .try_count = game->try_count,
                       .entries = copy_of(game->entries, game->entry_count, sizeof(Entry)),
                       .entry_count = game->entry_count,
                       .state = game->state};
    return snapshot->tries != NULL && snapshot->entries != NULL;
}

static SavePoint point_of(const Game *game)
{
    return (SavePoint){game->entry_count, game->try_count, game->history.clock};
}

/* Where light is burned, killing the game must not win any back. */
static bool is_urgent(const Game *game)
{
    return game_mode(game)->supply != NULL;
}

static double delay_of(const Game *game)
{
    const Grid *grid = &game_board(game)->grid;
    const int32_t items = grid->rows * grid->columns + game->entry_count;
    return is_urgent(game) ? URGENT_DELAY_MS : SAVE_DELAY_MS + (double)items / ITEMS_PER_MS_OF_DELAY;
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
           (now.entries > 0 && !record_is_finished(&autosave->latest) &&
            (now.tries != autosave->saved_at.tries || now.tick != autosave->saved_at.tick));
}

static void report(Autosave *autosave, bool failed, const char *cause)
{
    if (failed && !autosave->failing) {
        autosave->tell(autosave->listener,
                       message_of("The game is not being saved: %s. You can play on.", cause).text);
    } else if (!failed && autosave->failing) {
        autosave->tell(autosave->listener, "The game is being saved again.");
    }
    autosave->failing = failed;
    autosave->has_failed = autosave->has_failed || failed;
}

void autosave_look(Autosave *autosave)
{
    if (autosave->listing == NULL) {
        autosave->listing = job_start(&GAME_LISTING, &(GameLister){.folder = *autosave->folder});
    }
}

void autosave_look_afresh(Autosave *autosave)
{
    job_cancel(&autosave->listing);
    autosave->is_listed = false;
    autosave_look(autosave);
}

/* What was played here may have been saved since the look began, or not at all. */
static void take_list(Autosave *autosave, GameLister *lister)
{
    for (int32_t i = 0; i < lister->records.count; i++) {
        const uint64_t order = lister->records.items[i].order;
        autosave->order = order > autosave->order ? order : autosave->order;
    }
    for (int32_t i = 0; i < autosave->records.count; i++) {
        if (autosave->records.items[i].is_ours) {
            records_put(&lister->records, &autosave->records.items[i]);
        }
    }
    if (!autosave->is_listed && lister->trouble.text[0] != '\0') {
        autosave->tell(autosave->listener, lister->trouble.text);
    }
    free(autosave->records.items);
    autosave->records = lister->records;
    autosave->is_listed = true;
}

bool autosave_is_looking(Autosave *autosave)
{
    GameLister lister;
    if (job_take(&autosave->listing, &lister)) {
        take_list(autosave, &lister);
    }
    return autosave->listing != NULL && !autosave->is_listed;
}

static void await_first_list(Autosave *autosave)
{
    if (!autosave->is_listed) {
        GameLister lister;
        autosave_look(autosave);
        if (job_finish(&autosave->listing, &lister)) {
            take_list(autosave, &lister);
        }
    }
}

static void describe_save(Autosave *autosave, const Game *game)
{
    /* The order needs the list, but play does not wait for a look that is under way: the clock stands in. */
    if (autosave->listing == NULL) {
        await_first_list(autosave);
    }
    Record *record = &autosave->latest;
    const bool is_new_game = !record_exists(record) || record_is_finished(record);
    const int64_t clock = system_time_ms();
    record->saved_ms = (uint64_t)(clock < 1 ? 1 : clock < RECORD_LAST_MS ? clock : RECORD_LAST_MS);
    record->saved_offset = system_moment(clock).zone;
    record->order = autosave->order =
        record->saved_ms > autosave->order ? record->saved_ms : autosave->order + 1;
    record_describe(record, game);
    if (is_new_game || !record->is_ours) {
        const uint64_t program = random_mix((uint64_t)system_process_id(), (uintptr_t)autosave);
        const uint64_t tag = random_mix(random_mix(program, record->order), (uint64_t)clock);
        record->game = is_new_game ? record_game_number(record, (uint32_t)tag) : record->game;
        saved_games_name(record, tag);
    }
    record->is_ours = true;
    autosave->saved_at = point_of(game);
    autosave->due = 0;
    records_put(&autosave->records, record);
}

static void write_latest(Autosave *autosave, const Game *game)
{
    Save save = {autosave->job, *autosave->folder, .record = autosave->latest, .loaded = autosave->loaded};
    Job *job = NULL;
    if (take_snapshot(&save.snapshot, game)) {
        job = job_start(&SAVING, &save);
    } else {
        discard_save(&save);
    }
    if (job != NULL) {
        autosave->job = job;
    } else {
        report(autosave, true, "out of memory");
    }
}

static void save_changes(Autosave *autosave, const Game *game)
{
    if (has_changed(autosave, game)) {
        describe_save(autosave, game);
        write_latest(autosave, game);
    }
}

Records autosave_list(Autosave *autosave, const Game *game)
{
    await_first_list(autosave);
    save_changes(autosave, game);
    const int32_t count = autosave->records.count;
    Record *items = copy_of(autosave->records.items, count, sizeof(Record));
    return items != NULL ? (Records){items, count, count} : (Records){0};
}

void autosave_relist(Autosave *autosave, const Record *record)
{
    records_remove(&autosave->records, record->game);
    if (record_exists(record)) {
        records_put(&autosave->records, record);
    }
}

double autosave_update(Autosave *autosave, const Game *game, bool stopped, double now)
{
    Save save;
    if (job_take(&autosave->job, &save)) {
        report(autosave, save.failed, save.failure.message);
    }
    autosave_is_looking(autosave);
    if (autosave->due == 0 && has_moved(autosave, game)) {
        autosave->due = now + delay_of(game);
    }
    if (stopped || (autosave->due != 0 && now >= autosave->due && autosave->job == NULL)) {
        save_changes(autosave, game);
    }
    if (autosave->job != NULL || autosave->listing != NULL) {
        return autosave->listing != NULL ? JOB_POLL_MS : POLL_MS;
    }
    return autosave->due != 0 ? autosave->due - now : HUGE_VAL;
}

/* A save that failed gets another chance, if the game still stands as it did. */
static void save_for_the_last_time(Autosave *autosave, const Game *game)
{
    if (has_changed(autosave, game)) {
        save_changes(autosave, game);
    } else if (autosave->failing && autosave->latest.is_ours && game->try_count == autosave->saved_at.tries) {
        write_latest(autosave, game);
    }
}

void autosave_let_go(Autosave *autosave, Game *game)
{
    save_for_the_last_time(autosave, game);
    if (autosave->job != NULL) {
        /* The jobs borrow the boards, so one more frees the game after them. */
        Save save = {.earlier = autosave->job, .dropped = *game};
        Job *job = job_start(&SAVING, &save);
        if (job != NULL) {
            autosave->job = job;
            *game = (Game){0};
        } else {
            job_finish(&autosave->job, &save);
        }
    }
    autosave->latest = autosave->loaded = (Record){0};
    autosave->saved_at = (SavePoint){0};
    autosave->due = 0;
}

void autosave_adopt(Autosave *autosave, const Game *game, const Record *record)
{
    autosave->latest = autosave->loaded = *record;
    autosave->latest.is_ours = false; /* so that it goes on in a file of its own */
    autosave->saved_at = point_of(game);
    autosave->order = record->order > autosave->order ? record->order : autosave->order;
}

/* The disk may have room again for a note of each finished game that it refused. */
static void note_unsaved_games(Autosave *autosave)
{
    for (int32_t i = 0; i < autosave->records.count; i++) {
        Record *record = &autosave->records.items[i];
        if (record->is_ours && record_is_finished(record) && !saved_games_have(autosave->folder, record)) {
            saved_games_note(autosave->folder, record);
        }
    }
}

bool autosave_finish(Autosave *autosave, const Game *game, Failure *failure)
{
    save_for_the_last_time(autosave, game);
    Save save = {0};
    if (job_finish(&autosave->job, &save)) {
        report(autosave, save.failed, save.failure.message);
    }
    if (autosave->has_failed) {
        note_unsaved_games(autosave);
    }
    return !save.failed || FAIL(failure, "the game was not saved: %s", save.failure.message);
}

void autosave_free(Autosave *autosave)
{
    job_cancel(&autosave->listing);
    free(autosave->records.items);
    autosave->records = (Records){0};
}

bool autosave_is_in_play(const Autosave *autosave, const Record *record)
{
    return record_is(record, &autosave->latest);
}
