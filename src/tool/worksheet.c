#include "toolkit/worksheet.h"

#include <inttypes.h>
#include <string.h>

#include "base/array.h"
#include "base/flags.h"
#include "system/files.h"
#include "tool/tool.h"

enum { DEFAULT_DESCENT_SIDE = 8 };

/* These flags are read once it is known whether --descent stands among them. */
typedef struct {
    const char *size;
    const char *algorithm;
    const char *loops;
    const char *costs;
} Shape;

static bool read_count(const char *text, void *target, Failure *failure)
{
    return number_read_int(text, "the count", 1, WORKSHEET_MAX_COUNT, target, failure);
}

static bool read_quiz(const char *text, void *target, Failure *failure)
{
    for (QuizKind kind = QUIZ_BFS; kind < QUIZ_KINDS; kind++) {
        if (strcmp(text, QUIZ_WORDS[kind]) == 0) {
            *(QuizKind *)target = kind;
            return true;
        }
    }
    return FAIL(failure, "the search is bfs, dfs, dijkstra, greedy, astar or backtrack, not \"%s\"", text);
}

static bool read_descent_shape(Shape shape, CarveSpec *spec, Failure *failure)
{
    if (shape.algorithm != NULL || shape.loops != NULL || shape.costs != NULL) {
        return FAIL(failure, "--algorithm, --loops and --costs do not go with --descent");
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
    return carve_size_read(shape.size, shape.costs != NULL ? WORKSHEET_MAX_COSTLY_SIDE : WORKSHEET_MAX_SIDE,
                           spec, failure) &&
           (shape.algorithm == NULL || flag_read_algorithm(shape.algorithm, &spec->algorithm, failure)) &&
           (shape.loops == NULL || number_read_permille(shape.loops, &spec->loop_permille, failure)) &&
           (shape.costs == NULL || number_read_permille(shape.costs, &spec->cost_permille, failure));
}

static bool read_request(char *const *words, int32_t count, Worksheet *worksheet, WorksheetFolder *folder,
                         Failure *failure)
{
    Shape shape = {0};
    SeedFlag seed = {0};
    const Flag flags[] = {
        {"--count", read_count, &worksheet->count},
        {"--size", flag_read_text, &shape.size},
        {"--algorithm", flag_read_text, &shape.algorithm},
        {"--loops", flag_read_text, &shape.loops},
        {"--costs", flag_read_text, &shape.costs},
        {"--descent", NULL, &worksheet->descent},
        {"--quiz", read_quiz, &worksheet->quiz},
        {"--seed", flag_read_seed, &seed},
        OUTPUT_FLAGS("-o", folder),
    };
    if (!flags_read(flags, COUNT_OF(flags), words, count, NULL, failure)) {
        return false;
    }
    if (worksheet->count == 0) {
        return FAIL(failure, "worksheet needs --count N, the number of mazes");
    }
    if (*folder->path == '\0' || strcmp(folder->path, "-") == 0) {
        return FAIL(failure, "worksheet needs -o FOLDER, the folder for its files");
    }
    if (worksheet->descent && worksheet->quiz != QUIZ_NONE) {
        return FAIL(failure, "--quiz does not go with --descent");
    }
    uint64_t unless_given = seed_given_or_new(seed) % WORKSHEET_SEED_BOUND;
    if (!worksheet_folder_read(folder, &unless_given, failure)) {
        return false;
    }
    worksheet->spec.seed = seed.given ? seed.value : unless_given;
    return worksheet->descent ? read_descent_shape(shape, &worksheet->spec, failure)
                              : read_maze_shape(shape, &worksheet->spec, failure);
}

static ExitStatus run(char *const *words, int32_t count, Failure *failure)
{
    Worksheet worksheet = {.spec.algorithm = CARVE_BACKTRACKER};
    WorksheetFolder folder = {.path = ""};
    const bool made = read_request(words, count, &worksheet, &folder, failure) &&
                      worksheet_deal(&worksheet, failure) &&
                      worksheet_folder_write(&folder, &worksheet, failure);
    if (made) {
        printf("wrote %d maze%s, sheets.html and key.html to %s (seed %" PRIu64 ")\n", worksheet.count,
               worksheet.count == 1 ? "" : "s", message_of("%s", folder.path).text, worksheet.spec.seed);
    }
    worksheet_free(&worksheet);
    return made ? EXIT_YES : EXIT_ERROR;
}

const ToolCommand WORKSHEET_COMMAND = {
    .name = "worksheet",
    .summary = "make a different maze for each student, with pages to print and their key",
    .help =
        "usage: mazetool worksheet --count N --size ROWSxCOLUMNS [--algorithm NAME] [--loops FRACTION]\n"
        "                          [--costs FRACTION] [--quiz SEARCH] [--seed N] -o FOLDER [--force]\n"
        "       mazetool worksheet --count N --descent [--size N] [--seed N] -o FOLDER [--force]\n"
        "\n"
        "  --count N             how many mazes: 1 to 1000\n"
        "  --size ROWSxCOLUMNS   in squares, up to 201x201; for Descent one number, 3 to 60 (8)\n"
        "  --algorithm, --loops  as for generate\n"
        "  --costs FRACTION      the share of the floor that is costly, up to 61x61; asks for a cheapest "
        "path\n"
        "  --quiz SEARCH         ask for the next ten cells that it takes, instead of a path:\n"
        "                        bfs, dfs, dijkstra, greedy, astar or backtrack\n"
        "  --descent             Descent mazes, of which about one in three has no path\n"
        "  --seed N              the same seed makes the same worksheet; without it, FOLDER's or a new one\n"
        "  -o FOLDER             gets maze-01.txt and so on, sheets.html and key.html\n"
        "  --force               replace the mazes that FOLDER has\n"
        "\n"
        "To add a late student, run it again with a larger count.\n"
        "\n"
        "example: mazetool worksheet --count 30 --size 15x21 --loops .1 -o week3\n",
    .run = run,
};
