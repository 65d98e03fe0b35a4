#include "toolkit/worksheet.h"

#include <string.h>

#include "base/array.h"
#include "store/data_folder.h"
#include "system/files.h"
#include "toolkit/coursework.h"
#include "toolkit/read.h"
#include "toolkit/write.h"

static const char *const PAGES_NAMES[PAGES_KIND_COUNT] = {"sheets.html", "key.html"};

/* A file to write: a sheet's maze, or else pages. */
typedef struct {
    Path path;
    const Sheet *sheet;
    PagesKind kind;
    bool is_new;
    SafeFile file;
} Part;

/* The folder's name has been found short enough. */
static Path path_in(const WorksheetFolder *folder, const char *name)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder->path, name);
    return path;
}

static Path maze_path(const WorksheetFolder *folder, int32_t number)
{
    return path_in(folder, sheet_file_name(number).text);
}

static int32_t earlier_count(const WorksheetFolder *folder)
{
    return max_int(folder->earlier[PAGES_SHEETS].count, folder->earlier[PAGES_KEY].count);
}

bool worksheet_folder_read(WorksheetFolder *folder, uint64_t *seed, Failure *failure)
{
    if (strlen(folder->path) + sizeof(Label) >= PATH_CAPACITY) {
        return FAIL(failure, "the folder's name is too long");
    }
    for (PagesKind kind = 0; kind < PAGES_KIND_COUNT; kind++) {
        folder->earlier[kind] = pages_read(path_in(folder, PAGES_NAMES[kind]).text);
        *seed = folder->earlier[kind].has_seed ? folder->earlier[kind].seed : *seed;
    }
    return true;
}

static bool same_maze(const Maze *one, const Maze *other)
{
    return one->grid.rows == other->grid.rows && one->grid.columns == other->grid.columns &&
           sheet_fingerprint(one) == sheet_fingerprint(other) && cell_equal(one->start, other->start) &&
           one->goals.count == 1 && cell_equal(one->goals.cells[0], other->goals.cells[0]);
}

/* The file is read as a maze, since an editor may have changed its line ends, or a teacher added a name. */
static bool holds_maze(const char *path, const Worksheet *worksheet, const Sheet *sheet)
{
    Failure unread;
    if (!worksheet->descent) {
        MazeFile file = {0};
        const bool same =
            maze_file_load(&file, path, (MazeReading){0}, &unread) && same_maze(&file.maze, &sheet->maze);
        maze_free(&file.maze);
        return same;
    }
    PrintedMazes printed = {0};
    char *text = text_file_load(path, &unread);
    const bool same = text != NULL && printed_mazes_parse(&printed, text, &unread) &&
                      same_maze(&printed.mazes[0], &sheet->maze);
    printed_mazes_free(&printed);
    free(text);
    return same;
}

/* The pages count too, since the mazes' own files may have been moved to the students. */
static bool check_pages(const WorksheetFolder *folder, const Worksheet *worksheet, Failure *failure)
{
    if (earlier_count(folder) > worksheet->count) {
        const Message why =
            message_of("has a worksheet of %d mazes, not %d", earlier_count(folder), worksheet->count);
        return output_refuse(folder->path, why.text, failure);
    }
    for (PagesKind kind = 0; kind < PAGES_KIND_COUNT; kind++) {
        const EarlierPages *pages = &folder->earlier[kind];
        if (pages->has_seed && !pages_begin_worksheet(pages, worksheet)) {
            return output_refuse(folder->path,
                                 "has a worksheet of other mazes, made with other flags or another seed",
                                 failure);
        }
    }
    const bool is_known = earlier_count(folder) == 0 || folder->earlier[PAGES_SHEETS].has_seed ||
                          folder->earlier[PAGES_KEY].has_seed || system_exists(maze_path(folder, 1).text);
    return is_known || output_refuse(folder->path, "has a worksheet's sheets without their key", failure);
}

/* Such a maze would be handed out with no page in the key. */
static bool check_no_later_maze(const WorksheetFolder *folder, int32_t count, Failure *failure)
{
    for (int32_t number = count + 1; number <= WORKSHEET_MAX_COUNT; number++) {
        if (system_exists(maze_path(folder, number).text)) {
            return FAIL(failure,
                        "%.300s is left from a worksheet of more than %d: remove it, or write elsewhere",
                        maze_path(folder, number).text, count);
        }
    }
    return true;
}

/* The mazes that the folder lacks, then the pages. Gives their number. */
static int32_t list_parts(const WorksheetFolder *folder, const Worksheet *worksheet, Part *parts)
{
    int32_t count = 0;
    for (const Sheet *sheet = worksheet->sheets; sheet < worksheet->sheets + worksheet->count; sheet++) {
        const Path path = maze_path(folder, sheet->number);
        if (!holds_maze(path.text, worksheet, sheet)) {
            parts[count++] = (Part){path, .sheet = sheet};
        }
    }
    for (PagesKind kind = 0; kind < PAGES_KIND_COUNT; kind++) {
        parts[count++] = (Part){path_in(folder, PAGES_NAMES[kind]), .kind = kind};
    }
    return count;
}

static bool check_part(Part *part, bool force, Failure *failure)
{
    const FileKind kind = part->sheet != NULL
                              ? (FileKind){"the maze that this seed and these flags make", NULL}
                              : (FileKind){"a worksheet's pages", pages_is_one};
    part->is_new = !system_exists(part->path.text);
    return part->is_new || output_check((Output){part->path.text, force}, kind, NULL, 0, failure);
}

static bool draft_part(Part *part, const Worksheet *worksheet, Failure *failure)
{
    if (!safe_file_open(&part->file, part->path.text, failure)) {
        return false;
    }
    bool had_memory = true;
    if (part->sheet == NULL) {
        had_memory = pages_write(part->file.stream, worksheet, part->kind);
    } else if (worksheet->descent) {
        const Descent descent = sheet_descent(part->sheet);
        descent_print_unsolved(part->file.stream, &descent);
    } else {
        had_memory = maze_write_text(part->file.stream, &part->sheet->maze);
    }
    return had_memory ? safe_file_finish(&part->file, failure) : FAIL_NO_MEMORY(failure);
}

/* Every file is whole on the disk before the first takes its name. */
static bool write_parts(Part *parts, int32_t count, const Worksheet *worksheet, Failure *failure)
{
    bool good = true;
    for (int32_t i = 0; good && i < count; i++) {
        good = draft_part(&parts[i], worksheet, failure);
    }
    int32_t placed = 0;
    while (good && placed < count) {
        good = safe_file_place(&parts[placed].file, failure);
        placed += good;
    }
    for (int32_t i = 0; !good && i < count; i++) {
        safe_file_abandon(&parts[i].file);
        if (i < placed && parts[i].is_new) {
            system_remove(parts[i].file.target);
        }
    }
    return good;
}

bool worksheet_folder_write(const WorksheetFolder *folder, const Worksheet *worksheet, Failure *failure)
{
    if (!folder->force && !(check_pages(folder, worksheet, failure) &&
                            check_no_later_maze(folder, worksheet->count, failure))) {
        return false;
    }
    Part *parts = array_new(worksheet->count + PAGES_KIND_COUNT, sizeof(Part));
    if (parts == NULL) {
        return FAIL_NO_MEMORY(failure);
    }
    const int32_t count = list_parts(folder, worksheet, parts);
    bool good = true;
    for (int32_t i = 0; good && i < count; i++) {
        good = check_part(&parts[i], folder->force, failure);
    }
    const bool is_new = !system_exists(folder->path);
    good = good && folder_make(folder->path, failure) && write_parts(parts, count, worksheet, failure);
    free(parts);
    if (!good && is_new) {
        system_remove(folder->path);
    }
    /* Only with `force` can the worksheet that was here have had more mazes. */
    for (int32_t number = worksheet->count + 1; good && number <= earlier_count(folder); number++) {
        system_remove(maze_path(folder, number).text);
    }
    return good;
}
