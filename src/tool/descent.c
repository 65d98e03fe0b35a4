#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/flags.h"
#include "system/files.h"
#include "system/system.h"
#include "tool/tool.h"
#include "toolkit/write.h"

/* Room for the largest maze with a space after every letter. */
enum { MAX_TEXT_BYTES = 2 * GRID_MAX_SIDE * (GRID_MAX_SIDE + 1) };
enum { MAX_ANSWER_BYTES = 127 };

typedef struct {
    int32_t size; /* 0 if not given */
    SeedFlag seed;
    const char *maze;
    Cell from;
    Cell to;
    bool set;
    Output output;
} DescentRequest;

static bool read_size(const char *text, void *target, Failure *failure)
{
    return number_read_int(text, "the size", DESCENT_MIN_SIZE, GRID_MAX_SIDE, target, failure);
}

static bool read_end(const char *text, void *target, Failure *failure)
{
    int32_t values[2] = {0};
    const bool read = number_read_position(text, values, failure);
    *(Cell *)target = (Cell){values[0], values[1]};
    return read;
}

static bool read_request(char *const *words, int32_t count, DescentRequest *request, Failure *failure)
{
    *request = (DescentRequest){.from = NO_CELL, .to = NO_CELL};
    const Flag flags[] = {
        {"--size", read_size, &request->size},      {"--seed", flag_read_seed, &request->seed},
        {"--maze", flag_read_text, &request->maze}, {"--from", read_end, &request->from},
        {"--to", read_end, &request->to},           {"--set", NULL, &request->set},
        OUTPUT_FLAGS("-o", &request->output),
    };
    if (!flags_read(flags, COUNT_OF(flags), words, count, NULL, failure)) {
        return false;
    }
    const int32_t parts = (request->maze != NULL) + cell_exists(request->from) + cell_exists(request->to);
    if (parts != 0 && parts != 3) {
        return FAIL(failure, "--maze, --from and --to go together");
    }
    if (request->maze != NULL && request->size != 0) {
        return FAIL(failure, "--maze has its own size: leave out --size");
    }
    if (output_is_printed(request->output)) {
        return FAIL(failure, "-o needs a file's name here, since the mazes themselves go to standard output");
    }
    request->seed.value = seed_given_or_new(request->seed);
    if (!request->set) {
        return request->output.path == NULL || FAIL(failure, "-o goes with --set");
    }
    request->output.path = request->output.path != NULL ? request->output.path : "maze.txt";
    return output_check(request->output, (FileKind){"a set's paths", descent_set_is_one}, NULL, 0, failure);
}

/* The questions go to standard error, so that the output holds the result alone. */
static bool ask_size(TextLines *answers, int32_t *size, Failure *failure)
{
    char line[TEXT_MOST_GROWTH * MAX_ANSWER_BYTES + 1];
    for (;;) {
        fprintf(stderr, "Enter the size of the maze (%d-%d) >> ", DESCENT_MIN_SIZE, GRID_MAX_SIDE);
        if (!text_file_read_line(answers, MAX_ANSWER_BYTES, line, failure)) {
            return FAIL(failure, "standard input: %.200s", failure->message);
        }
        if (answers->unended && line[0] == '\0') {
            return FAIL(failure, "no size was given; --size N sets it");
        }
        if (read_size(line, size, failure)) {
            failure->message[0] = '\0';
            return true;
        }
        fprintf(stderr, "%s\n", failure->message);
    }
}

static bool read_grid_from_input(Grid *grid, Failure *failure)
{
    char *text = text_file_read((TextBytes){.stream = stdin, .limit = MAX_TEXT_BYTES}, failure);
    const bool read = text != NULL ? descent_read_grid(grid, text, strlen(text), GRID_MAX_SIDE, failure)
                                   : FAIL(failure, "standard input: %.200s; the largest maze is %d by %d",
                                          failure->message, GRID_MAX_SIDE, GRID_MAX_SIDE);
    free(text);
    return read;
}

static bool get_single(DescentRequest *request, Descent *descent, Failure *failure)
{
    if (request->maze == NULL) {
        TextLines answers = {.stream = stdin};
        const bool has_size = request->size != 0 || ask_size(&answers, &request->size, failure);
        text_file_free_lines(&answers);
        return has_size &&
               (descent_make_single(descent, request->size, request->seed.value) || FAIL_NO_MEMORY(failure));
    }
    descent->source = request->from;
    descent->destination = request->to;
    const bool read =
        strcmp(request->maze, "-") == 0
            ? read_grid_from_input(&descent->grid, failure)
            : descent_read_grid(&descent->grid, request->maze, strlen(request->maze), GRID_MAX_SIDE, failure);
    return read && descent_check_end(&descent->grid, "the source", request->from, failure) &&
           descent_check_end(&descent->grid, "the destination", request->to, failure);
}

static bool print(const Descent *descent, bool *solved, Failure *failure)
{
    return descent_print(stdout, descent, system_is_terminal(stdout) && getenv("NO_COLOR") == NULL, solved,
                         failure);
}

/* `mazes[0]` holds the single maze if there was one, which stays only if it has a path. */
static bool finish_set(const DescentRequest *request, Descent mazes[DESCENT_SET_SIZE], bool first_is_made,
                       Failure *failure)
{
    for (int32_t i = first_is_made; i < DESCENT_SET_SIZE; i++) {
        bool solved = false;
        grid_free(&mazes[i].grid);
        if (!descent_make_for_set(&mazes[i], i, request->seed.value)) {
            return FAIL_NO_MEMORY(failure);
        }
        if (!print(&mazes[i], &solved, failure)) {
            return false;
        }
    }
    const char *path = request->output.path;
    if (!descent_save_set(path, mazes, failure)) {
        return false;
    }
    printf("Successfully created %s with dictionary keys and values!\n", message_of("%s", path).text);
    return true;
}

static ExitStatus run(char *const *words, int32_t count, Failure *failure)
{
    DescentRequest request;
    if (!read_request(words, count, &request, failure)) {
        return EXIT_ERROR;
    }
    Descent mazes[DESCENT_SET_SIZE] = {0};
    bool solved = false;
    const bool has_single = !request.set || request.size != 0 || request.maze != NULL;
    bool good =
        !has_single || (get_single(&request, &mazes[0], failure) && print(&mazes[0], &solved, failure));
    good = good && (!request.set || finish_set(&request, mazes, solved, failure));
    for (int32_t i = 0; i < DESCENT_SET_SIZE; i++) {
        grid_free(&mazes[i].grid);
    }
    if (!good) {
        return EXIT_ERROR;
    }
    return solved || request.set ? EXIT_YES : EXIT_NO;
}

const ToolCommand DESCENT_COMMAND = {
    .name = "descent",
    .summary = "make and solve mazes in which every move goes down a row",
    .help = "usage: mazetool descent [--size N] [--seed N]\n"
            "       mazetool descent --maze GRYSTRING --from X,Y --to X,Y\n"
            "       mazetool descent --set [--size N] [--seed N] [-o FILE] [--force]\n"
            "\n"
            "  --size N     rows and columns, 3 to 4096; asked for when a single maze needs it\n"
            "  --maze TEXT  the rows of G, R and Y joined end to end; - reads standard input\n"
            "  --from, --to two green cells; X is the row and Y the column\n"
            "  --set        ten mazes with paths, which are written to FILE (maze.txt)\n"
            "  --force      let them replace a file that is not a set's paths\n"
            "\n"
            "example: mazetool descent --maze GRYRGYRRG --from 0,0 --to 2,2\n",
    .run = run,
};
