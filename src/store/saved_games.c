#include "store/saves.h"

#include <errno.h>
#include <string.h>

#include "base/array.h"
#include "system/files.h"
#include "system/system.h"

#define GAMES "games"
#define KEPT "kept"
#define NOTE ".note"

/* No write takes this long, so a draft that is dated further from now is nobody's. */
enum { DRAFT_LIFE_MS = 10 * 60 * 1000 };

static Path place_in(const char *subfolder, const char *name)
{
    Path place;
    snprintf(place.text, sizeof place.text, "%s/%s", subfolder, name);
    return place;
}

static Path path_of(const DataFolder *folder, const Record *record)
{
    return data_folder_path(folder, place_in(GAMES, record_name(record).text).text);
}

static Path path_of_note(const DataFolder *folder, const Record *record)
{
    Path note = place_in(GAMES, record_name(record).text);
    const size_t length = strlen(note.text);
    snprintf(note.text + length, sizeof note.text - length, NOTE);
    return data_folder_path(folder, note.text);
}

static void leave_note(const DataFolder *folder, const Record *record)
{
    FILE *note = record_is_progress(record) && record->won
                     ? system_open(path_of_note(folder, record).text, "wb")
                     : NULL;
    if (note != NULL) {
        fclose(note);
    }
}

void records_add(Records *records, const Record *record)
{
    Record *items = array_reserve(records->items, &records->capacity, records->count + 1, sizeof *items);
    if (items != NULL) {
        records->items = items;
        items[records->count++] = *record;
    }
}

typedef struct {
    const DataFolder *folder;
    Records records;
} FolderScan;

/* The first release let the daily campaign have new boards, of which its names say nothing. */
static bool is_rerolled_daily(const DataFolder *folder, const Record *record)
{
    FILE *stream = record_is_daily_campaign(record) && record->order == 0
                       ? system_open(path_of(folder, record).text, "rb")
                       : NULL;
    if (stream == NULL) {
        return false;
    }
    const bool rerolled = replay_has_new_board(stream);
    fclose(stream);
    return rerolled;
}

static void read_title(const DataFolder *folder, Record *record)
{
    FILE *stream = record->titled ? system_open(path_of(folder, record).text, "rb") : NULL;
    if (stream == NULL) {
        return;
    }
    GameSetup setup;
    if (replay_read_setup(&setup, stream)) {
        snprintf(record->title, sizeof record->title, "%s", setup.title);
    }
    fclose(stream);
}

static void list_file(const char *name, void *context)
{
    FolderScan *scan = context;
    Record record;
    const char *rest = record_read_name(&record, name);
    if (rest == NULL) {
        return;
    }
    if (*rest == '\0' || strcmp(rest, NOTE) == 0) {
        record.unofficial = is_rerolled_daily(scan->folder, &record);
        read_title(scan->folder, &record);
        records_add(&scan->records, &record);
    } else if (strcmp(rest + strspn(rest, ".0123456789"), "tmp") == 0 &&
               llabs(system_time_ms() - (int64_t)record.saved_ms) > DRAFT_LIFE_MS) {
        system_remove(data_folder_path(scan->folder, place_in(GAMES, name).text).text);
    }
}

Records saved_games_list(const DataFolder *folder)
{
    FolderScan scan = {.folder = folder};
    if (data_folder_is_known(folder)) {
        system_list_folder(data_folder_path(folder, GAMES).text, list_file, &scan);
    }
    return scan.records;
}

static void raise_order(const char *name, void *context)
{
    uint64_t *order = context;
    Record record;
    if (strtoull(name, NULL, 10) > *order && record_read_name(&record, name) != NULL &&
        record.order > *order) {
        *order = record.order;
    }
}

uint64_t saved_games_last_order(const DataFolder *folder)
{
    uint64_t order = 0;
    system_list_folder(data_folder_path(folder, GAMES).text, raise_order, &order);
    return order;
}

/* The file's long name would crowd out the cause. */
static bool cannot_write(const DataFolder *folder, Failure *failure)
{
    const char *cause = strrchr(failure->message, ':');
    return FAIL(failure, "cannot write in %.300s%s", data_folder_path(folder, GAMES).text,
                cause != NULL ? cause : "");
}

static bool write_whole(const DataFolder *folder, const Game *game, const Record *record, bool closing,
                        SaveFile *file, Failure *failure)
{
    Path path;
    SafeFile draft;
    if (!data_folder_prepare(folder, place_in(GAMES, record_name(record).text).text, &path, failure)) {
        return false;
    }
    if (!safe_file_open(&draft, path.text, failure)) {
        return cannot_write(folder, failure);
    }
    SaveFile written = {.record = *record};
    if (closing) {
        replay_write(draft.stream, game);
    } else {
        written.mark = replay_write_open(draft.stream, game);
        written.size = ftell(draft.stream);
    }
    if (!safe_file_commit(&draft, failure)) {
        return cannot_write(folder, failure);
    }
    if (record_exists(&file->record) && !file->record.won) {
        system_remove(path_of(folder, &file->record).text);
    }
    *file = written;
    return true;
}

/* The renaming comes last, so a name never promises more than its file holds. A file that has not the size
 * at which it was left, as after half an addition, is not added to. */
static bool add_to_file(const DataFolder *folder, const Game *game, const Record *record, SaveFile *file)
{
    const Path path = path_of(folder, &file->record);
    FILE *stream = !file->record.won && file->mark.tries > 0 ? system_open(path.text, "r+b") : NULL;
    if (stream == NULL) {
        return false;
    }
    SaveFile longer = {.record = *record, .mark = file->mark};
    bool added = fseek(stream, 0, SEEK_END) == 0 && ftell(stream) == file->size;
    if (added) {
        replay_add(stream, game, &longer.mark);
        longer.size = ftell(stream);
        added = system_sync(stream) && !ferror(stream);
    }
    added = fclose(stream) == 0 && added && system_rename(path.text, path_of(folder, record).text);
    if (added) {
        *file = longer;
    }
    return added;
}

bool saved_games_put(const DataFolder *folder, const Game *game, const Record *record, bool closing,
                     SaveFile *file, Failure *failure)
{
    const bool saved = closing ? write_whole(folder, game, record, true, file, failure) ||
                                     add_to_file(folder, game, record, file)
                               : add_to_file(folder, game, record, file) ||
                                     write_whole(folder, game, record, false, file, failure);
    if (!saved) {
        leave_note(folder, record);
    }
    return saved;
}

static void find_latest_save(const DataFolder *folder, Record *record)
{
    const Records records = saved_games_list(folder);
    for (int32_t i = 0; i < records.count; i++) {
        if (records.items[i].game == record->game && record_is_after(&records.items[i], record)) {
            *record = records.items[i];
        }
    }
    free(records.items);
}

bool saved_games_refuse(const DataFolder *folder, const Record *record, ReplayStatus status, Failure *failure)
{
    Path aside;
    Failure unmade;
    const bool moved =
        data_folder_prepare(folder, place_in(KEPT, record_name(record).text).text, &aside, &unmade) &&
        !system_exists(aside.text) && system_rename(path_of(folder, record).text, aside.text);
    if (moved) {
        leave_note(folder, record);
    }
    return FAIL(failure, "That game %s (%.200s). Its file is kept in %.200s",
                status == REPLAY_TOO_NEW ? "needs a newer Mazebound" : "is damaged", failure->message,
                data_folder_path(folder, moved ? KEPT : GAMES).text);
}

FILE *saved_games_open(const DataFolder *folder, Record *record, Failure *failure)
{
    FILE *stream = system_open(path_of(folder, record).text, "rb");
    if (stream == NULL) {
        find_latest_save(folder, record);
        stream = system_open(path_of(folder, record).text, "rb");
    }
    if (stream == NULL && system_exists(path_of_note(folder, record).text)) {
        failure_set(failure, "That win counts, but its replay could not be kept.");
    } else if (stream == NULL) {
        failure_set(failure, "That game cannot be opened: %s.", strerror(errno));
    }
    return stream;
}

bool saved_games_get(const DataFolder *folder, Record *record, Game *game, Failure *failure)
{
    FILE *stream = saved_games_open(folder, record, failure);
    if (stream == NULL) {
        return false;
    }
    const ReplayStatus status = replay_read(game, stream, "save", failure);
    fclose(stream);
    if (status != REPLAY_INTACT) {
        game_free(game);
        return saved_games_refuse(folder, record, status, failure);
    }
    return true;
}
