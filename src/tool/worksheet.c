#include "toolkit/worksheet.h"

#include <inttypes.h>
#include <string.h>

#include "base/array.h"
#include "base/flags.h"
#include "system/files.h"
#include "tool/tool.h"
#include "toolkit/write.h"

enum { DEFAULT_DESCENT_SIDE = 8 };

/* These flags are read once it is known whether --descent stands among them. */
typedef struct {
    const char *size;
    const char *algorithm;
    const char *loops;
} Shape;

static bool read_count(const char *text, void *target, Failure *failure)
{
    return number_read_int(text, "the count", 1, WORKSHEET_MAX_COUNT, target, failure);
}

static bool read_descent_shape(Shape shape, CarveSpec *spec, Failure *failure)
{
    if (shape.algorithm != NULL || shape.loops != NULL) {
        return FAIL(failure, "--algorithm and --loops do not go with --descent");
    }
    int32_t side = DEFAULT_DESCENT_SIDE;
    const bool read = shape.size == NULL || number_read_int(shape.size, "the size", DESCENT_MIN_SIZE,
                                                            WORKSHEET_MAX_DESCENT_SIDE, &side, failure);
    spec->rows = side;
    spec->columns = side;
    return read;
}

static bool read_maze_shape(Shape shape, CarveSpec *spec, Failure *failure)
{
    if (shape.size == NULL) {
        return FAIL(failure, "worksheet needs --size ROWSxCOLUMNS, such as --size 15x21, or --descent");
    }
    return carve_size_read(shape.size, WORKSHEET_MAX_SIDE, spec, failure) &&
           (shape.algorithm == NULL || flag_read_algorithm(shape.algorithm, &spec->algorithm, failure)) &&
           (shape.loops == NULL || number_read_permille(shape.loops, &spec->loop_permille, failure));
}

static bool read_request(char *const *words, int32_t count, Worksheet *worksheet, const char **folder,
                         Failure *failure)
{
    Shape shape = {0};
    SeedFlag seed = {0};
    const Flag flags[] = {
        {"--count", read_count, &worksheet->count},
        {"--size", flag_read_text, &shape.size},
        {"--algorithm", flag_read_text, &shape.algorithm},
        {"--loops", flag_read_text, &shape.loops},
        {"--descent", NULL, &worksheet->descent},
        {"--seed", flag_read_seed, &seed},
        {"-o", flag_read_text, folder},
    };
    if (!flags_read(flags, COUNT_OF(flags), words, count, NULL, failure)) {
        return false;
    }
    if (worksheet->count == 0) {
        return FAIL(failure, "worksheet needs --count N, the number of mazes");
    }
    if (**folder == '\0' || strcmp(*folder, "-") == 0) {
        return FAIL(failure, "worksheet needs -o FOLDER, the folder for its files");
    }
    worksheet->spec.seed = seed.given ? seed.value : seed_given_or_new(seed) % WORKSHEET_SEED_BOUND;
    return worksheet->descent ? read_descent_shape(shape, &worksheet->spec, failure)
                              : read_maze_shape(shape, &worksheet->spec, failure);
}

static bool path_in(const char *folder, const char *name, char path[PATH_CAPACITY], Failure *failure)
{
    return snprintf(path, PATH_CAPACITY, "%s/%s", folder, name) < PATH_CAPACITY ||
           FAIL(failure, "the folder's name is too long");
}

/* A maze left by a larger worksheet would be handed out with no page in the key. It may be the only copy of
 * last week's homework, so it is not ours to delete. */
static bool check_no_stale_maze(const char *folder, int32_t count, Failure *failure)
{
    char path[PATH_CAPACITY];
    for (int32_t number = count + 1; number <= WORKSHEET_MAX_COUNT; number++) {
        if (!path_in(folder, sheet_file_name(number).text, path, failure)) {
            return false;
        }
        if (system_exists(path)) {
            return FAIL(failure,
                        "%.300s is left from a worksheet of more than %d: remove the old mazes, or choose "
                        "another folder",
                        path, count);
        }
    }
    return true;
}

static bool open_in(SafeFile *file, const char *folder, const char *name, Failure *failure)
{
    char path[PATH_CAPACITY];
    return path_in(folder, name, path, failure) && safe_file_open(file, path, failure);
}

static bool finish(SafeFile *file, bool had_memory, Failure *failure)
{
    if (!had_memory) {
        safe_file_abandon(file);
        return FAIL_NO_MEMORY(failure);
    }
    return safe_file_commit(file, failure);
}

static bool save_maze(const Worksheet *worksheet, const Sheet *sheet, const char *folder, Failure *failure)
{
    SafeFile file;
    if (!open_in(&file, folder, sheet_file_name(sheet->number).text, failure)) {
        return false;
    }
    if (!worksheet->descent) {
        return finish(&file, maze_write_text(file.stream, &sheet->maze), failure);
    }
    const Descent descent = sheet_descent(sheet);
    descent_print_unsolved(file.stream, &descent);
    return safe_file_commit(&file, failure);
}

static bool save_pages(const Worksheet *worksheet, PagesKind kind, const char *folder, Failure *failure)
{
    SafeFile file;
    return open_in(&file, folder, kind == PAGES_KEY ? "key.html" : "sheets.html", failure) &&
           finish(&file, pages_write(file.stream, worksheet, kind), failure);
}

static bool save(const Worksheet *worksheet, const char *folder, Failure *failure)
{
    if (!folder_make(folder, failure) || !save_pages(worksheet, PAGES_SHEETS, folder, failure)) {
        return false;
    }
    bool saved = save_pages(worksheet, PAGES_KEY, folder, failure);
    for (int32_t i = 0; saved && i < worksheet->count; i++) {
        saved = save_maze(worksheet, &worksheet->sheets[i], folder, failure);
    }
    return saved || FAIL(failure, "%s; the worksheet is incomplete", failure->message);
}

static ExitStatus run(char *const *words, int32_t count, Failure *failure)
{
    Worksheet worksheet = {.spec.algorithm = CARVE_BACKTRACKER};
    const char *folder = "";
    const bool made = read_request(words, count, &worksheet, &folder, failure) &&
                      check_no_stale_maze(folder, worksheet.count, failure) &&
                      worksheet_deal(&worksheet, failure) && save(&worksheet, folder, failure);
    if (made) {
        printf("wrote %d maze%s, sheets.html and key.html to %s (seed %" PRIu64 ")\n", worksheet.count,
               worksheet.count == 1 ? "" : "s", message_of("%s", folder).text, worksheet.spec.seed);
    }
    worksheet_free(&worksheet);
    return made ? EXIT_YES : EXIT_ERROR;
}

const ToolCommand WORKSHEET_COMMAND = {
    .name = "worksheet",
    .summary = "make a different maze for each student, with pages to print and their key",
    .help = "usage: mazetool worksheet --count N --size ROWSxCOLUMNS [--algorithm NAME] [--loops FRACTION]\n"
            "                          [--seed N] -o FOLDER\n"
            "       mazetool worksheet --count N --descent [--size N] [--seed N] -o FOLDER\n"
            "\n"
            "  --count N             how many mazes: 1 to 1000\n"
            "  --size ROWSxCOLUMNS   in squares, up to 201x201; for Descent one number, 3 to 60 (8)\n"
            "  --algorithm, --loops  as for generate\n"
            "  --descent             Descent mazes, of which about one in three has no path\n"
            "  --seed N              the same seed makes the same worksheet; without it, each is new\n"
            "  -o FOLDER             gets maze-01.txt and so on, sheets.html and key.html\n"
            "\n"
            "example: mazetool worksheet --count 30 --size 15x21 --loops .1 -o week3\n",
    .run = run,
};
