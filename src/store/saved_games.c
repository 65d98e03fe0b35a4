#include "store/saves.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "engine/levels/puzzle/level.h"
#include "system/files.h"
#include "system/system.h"

#define GAMES "games"
#define KEPT "kept"
#define REPLAY ".replay"
#define NOTE ".note"
#define DRAFT ".tmp"

/* No write takes this long, so a draft that is dated further from now is nobody's. */
enum { DRAFT_LIFE_MS = 10 * 60 * 1000 };

static Message place_in(const char *subfolder, const Record *record)
{
    Message place;
    snprintf(place.text, sizeof place.text, "%s/%s", subfolder, record->file);
    return place;
}

static Path path_of(const DataFolder *folder, const Record *record)
{
    return data_folder_path(folder, place_in(GAMES, record).text);
}

static bool file_ends_in(const Record *record, const char *ending)
{
    const char *dot = strrchr(record->file, '.');
    return dot != NULL && strcmp(dot, ending) == 0;
}

void saved_games_name(Record *record, uint64_t tag)
{
    const Mode *mode = record_mode(record);
    const Label seed =
        mode->has_seed || record_is_progress(record) ? label_of("-%" PRIu64, record->seed) : (Label){""};
    snprintf(record->file, sizeof record->file, "%s-%s%s-%08" PRIx32 "%s", record_date(record).text,
             mode->word, seed.text, (uint32_t)tag, record->is_note ? NOTE : REPLAY);
}

/* Whoever derives a file from this save gives it this name, so that doing it twice leaves one. */
static void name_after_save(Record *record)
{
    saved_games_name(record, random_mix(record->game, record->saved_ms + record->order));
}

/* The file's name would crowd out the cause. */
static bool cannot_write(const DataFolder *folder, Failure *failure)
{
    const char *cause = strrchr(failure->message, ':');
    return FAIL(failure, "cannot write in %.300s%s", data_folder_path(folder, GAMES).text,
                cause != NULL ? cause : "");
}

static Work write_step(ReplayDraft *draft, const DataFolder *folder, const Game *game, const Record *record,
                       Failure *failure)
{
    Path path;
    Work work = WORK_FAILED;
    if (replay_draft_is_begun(draft)) {
        work = replay_draft_step(draft, game, failure);
    } else if (data_folder_prepare(folder, place_in(GAMES, record).text, &path, failure)) {
        work = replay_draft_begin(draft, path.text, record, failure);
    } else {
        return WORK_FAILED;
    }
    return work != WORK_FAILED || cannot_write(folder, failure) ? work : WORK_FAILED;
}

static bool write_save(const DataFolder *folder, const Game *game, const Record *record, Failure *failure)
{
    ReplayDraft draft = {0};
    Work work = WORK_GOES_ON;
    while (work == WORK_GOES_ON) {
        work = write_step(&draft, folder, game, record, failure);
    }
    return work == WORK_DONE;
}

bool saved_games_note(const DataFolder *folder, Record *record)
{
    Failure failure;
    Record note = *record;
    note.is_note = true;
    name_after_save(&note);
    const bool written = record_is_finished(record) && write_save(folder, NULL, &note, &failure);
    *record = written ? note : *record;
    return written;
}

static void leave_empty_note(const DataFolder *folder, Record *note)
{
    old_name_write(note, note->file);
    FILE *empty = system_open(path_of(folder, note).text, "wb");
    if (empty != NULL) {
        fclose(empty);
    }
}

/* The header of the record's file. */
static ReplayStatus read_header(const DataFolder *folder, const Record *record, Record *header)
{
    *header = (Record){0};
    const Path path = path_of(folder, record);
    FILE *stream = system_file_id(path.text).is_file ? system_open(path.text, "rb") : NULL;
    if (stream == NULL) {
        return REPLAY_UNREAD;
    }
    const ReplayStatus status = replay_read_record(header, stream);
    memcpy(header->file, record->file, sizeof header->file);
    fclose(stream);
    return status;
}

bool saved_games_have(const DataFolder *folder, const Record *record)
{
    Record header;
    return read_header(folder, record, &header) == REPLAY_INTACT && record_is(&header, record);
}

Work saved_games_put_step(ReplayDraft *draft, const DataFolder *folder, const Game *game,
                          const Record *record, const Record *earlier, Failure *failure)
{
    const Work work = write_step(draft, folder, game, record, failure);
    Record note = *record;
    if (work == WORK_FAILED && !saved_games_note(folder, &note) && record->won) {
        leave_empty_note(folder, &note);
    }
    if (work == WORK_DONE && record_exists(earlier) && !record_is_finished(earlier) &&
        saved_games_have(folder, earlier)) {
        system_remove(path_of(folder, earlier).text);
    }
    return work;
}

static bool move_to_kept(const DataFolder *folder, const Record *record)
{
    Path aside;
    Failure failure;
    return data_folder_prepare(folder, place_in(KEPT, record).text, &aside, &failure) &&
           !system_exists(aside.text) && system_rename(path_of(folder, record).text, aside.text);
}

/* Playing on after the end makes another game, but the first releases gave it the same number. */
static uint64_t number_after_endings(uint64_t number, const Game *game)
{
    for (int32_t i = 0; i + 1 < game->try_count; i++) {
        const Try *try = &game->tries[i];
        if (try->stage + 1 == game_stage_count(game) && try->score.outcome == OUTCOME_WON) {
            number ^= (uint32_t)random_mix(number, 1);
        }
    }
    return number;
}

/* Earlier releases kept a hint only in the game in which it was taken. Of a note, only a board of the book
 * is known. */
static void migrate_hints(const DataFolder *folder, const Record *old, const Game *game)
{
    SeenAnswers seen = {.folder = folder};
    for (int32_t i = 0; i < game->try_count; i++) {
        seen_answers_add_try(&seen, &game->tries[i]);
    }
    if (record_is_of_book(old) && old->hints > 0) {
        const Puzzle puzzle = book_puzzle((int32_t)old->seed);
        seen_answers_add(&seen, puzzle_identity(&puzzle));
    }
    free(seen.added);
}

/* The old file goes only once the new one is whole, and until then the two are copies of one game. Where
 * anything fails, the game stays under its old name, and counts as that says. */
static void migrate_replay(const DataFolder *folder, Record *old)
{
    FILE *stream = system_open(path_of(folder, old).text, "rb");
    if (stream == NULL) {
        return;
    }
    Game game;
    Failure failure;
    bool is_torn = false;
    const ReplayStatus status = replay_read_save(&game, old, stream, &is_torn, &failure);
    fclose(stream);
    migrate_hints(folder, old, &game);
    if (status == REPLAY_INTACT && (game_is_won(&game) || game_is_lost(&game) || !record_is_finished(old))) {
        const Record named = *old;
        record_describe(old, &game);
        old->game = number_after_endings(named.game, &game);
        old->stars = old->most_stars == named.most_stars ? named.stars : old->stars;
        name_after_save(old);
        if (!write_save(folder, &game, old, &failure)) {
            memcpy(old->file, named.file, sizeof old->file);
        } else if (!is_torn || !move_to_kept(folder, &named)) {
            system_remove(path_of(folder, &named).text);
        }
    }
    game_free(&game);
}

static void migrate(const DataFolder *folder, Record *old)
{
    const Path path = path_of(folder, old);
    if (!old->is_note) {
        migrate_replay(folder, old);
        return;
    }
    migrate_hints(folder, old, &(Game){0});
    if (saved_games_note(folder, old)) {
        system_remove(path.text);
    }
}

/* Fills in a record of which only the file is known. It is left as none unless the file holds a game. */
static void read_listed(GameLister *lister, Record *record)
{
    Record found;
    const ReplayStatus status = read_header(&lister->folder, record, &found);
    const bool has_header = status == REPLAY_INTACT && record_exists(&found);
    if (!has_header && !old_name_read(&found, record->file)) {
        if (status != REPLAY_INTACT && file_ends_in(record, REPLAY)) {
            lister->trouble = message_of("%s %s. It is left as it is.", path_of(&lister->folder, record).text,
                                         status == REPLAY_TOO_NEW  ? "needs a newer Mazebound"
                                         : status == REPLAY_UNREAD ? "cannot be read"
                                                                   : "is damaged");
        }
        return;
    }
    memcpy(found.file, record->file, sizeof found.file);
    if (!file_ends_in(record, DRAFT)) {
        *record = found;
        if (!has_header) {
            migrate(&lister->folder, record);
        }
    } else if (llabs(system_time_ms() - (int64_t)found.saved_ms) > DRAFT_LIFE_MS) {
        system_remove(path_of(&lister->folder, record).text);
    }
}

static void add_file(const char *name, void *records)
{
    Record record = {0};
    snprintf(record.file, sizeof record.file, "%s", name);
    records_add(records, &record);
}

static int32_t list_step(void *task)
{
    GameLister *lister = task;
    Records *records = &lister->records;
    if (lister->steps == 0) {
        if (data_folder_is_known(&lister->folder)) {
            system_list_folder(data_folder_path(&lister->folder, GAMES).text, add_file, records);
        }
    } else if (lister->steps <= records->count) {
        read_listed(lister, &records->items[lister->steps - 1]);
    } else {
        records_rank(records);
        return JOB_DONE;
    }
    return lister->steps++;
}

static void discard_list(void *task)
{
    free(((GameLister *)task)->records.items);
}

const JobKind GAME_LISTING = {sizeof(GameLister), list_step, discard_list};

Records saved_games_list(const DataFolder *folder)
{
    GameLister lister = {.folder = *folder};
    while (list_step(&lister) != JOB_DONE) {
    }
    return lister.records;
}

/* Moves the record on from a file that has gone. A finished game never goes back to being unfinished. */
static void find_other_copy(const DataFolder *folder, Record *record)
{
    const Records records = saved_games_list(folder);
    const Record *copy = records_find(&records, record->game);
    if (copy != NULL && (record_is_finished(copy) || !record_is_finished(record))) {
        *record = *copy;
    } else if (!record_is_finished(record)) {
        record->saved_ms = 0;
    }
    free(records.items);
}

FILE *saved_games_open(const DataFolder *folder, Record *record, Failure *failure)
{
    if (!system_exists(path_of(folder, record).text)) {
        find_other_copy(folder, record);
    }
    const Path path = path_of(folder, record);
    if (record->is_note || (record_is_finished(record) && !system_exists(path.text))) {
        failure_set(failure, "That game counts, but its replay could not be kept.");
        return NULL;
    }
    FILE *stream = system_open(path.text, "rb");
    if (stream == NULL) {
        failure_set(failure, "That game cannot be opened: %s.", strerror(errno));
        return NULL;
    }
    Record header;
    if (replay_read_record(&header, stream) == REPLAY_INTACT && record_exists(&header)) {
        memcpy(header.file, record->file, sizeof header.file);
        *record = header;
    }
    rewind(stream);
    return stream;
}

/* A finished game's file stays unless a note can take its place. */
bool saved_games_refuse(const DataFolder *folder, Record *record, ReplayStatus status, Failure *failure)
{
    if (status == REPLAY_UNREAD) {
        return FAIL(failure, "That game cannot be read now (%.300s).", failure->message);
    }
    Record note = *record;
    const bool moved =
        (!record_is_finished(record) || saved_games_note(folder, &note)) && move_to_kept(folder, record);
    if (moved) {
        find_other_copy(folder, record);
    }
    return FAIL(failure, "That game %s (%.200s). Its file is kept in %.200s",
                status == REPLAY_TOO_NEW ? "needs a newer Mazebound" : "is damaged", failure->message,
                data_folder_path(folder, moved ? KEPT : GAMES).text);
}
