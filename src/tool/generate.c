#include "maze/carve.h"

#include "base/array.h"
#include "tool/tool.h"
#include "toolkit/write.h"

enum { NO_SIZE = -1 };

static bool read_size(const char *text, void *target, Failure *failure)
{
    return carve_size_read(text, GRID_MAX_SIDE, target, failure);
}

static bool read_request(char *const *words, int32_t count, CarveSpec *spec, OutputFormat *format,
                         Failure *failure)
{
    SeedFlag seed = {0};
    const Flag flags[] = {
        {"--size", read_size, spec},
        {"--algorithm", flag_read_algorithm, &spec->algorithm},
        {"--loops", flag_read_permille, &spec->loop_permille},
        {"--costs", flag_read_permille, &spec->cost_permille},
        {"--seed", flag_read_seed, &seed},
        {"--format", flag_read_format, format},
    };
    if (!flags_read(flags, COUNT_OF(flags), words, count, NULL, failure)) {
        return false;
    }
    spec->seed = seed_given_or_new(seed);
    return spec->rows != NO_SIZE || FAIL(failure, "generate needs --size ROWSxCOLUMNS, such as --size 21x41");
}

static bool print_maze(const Maze *maze, OutputFormat format)
{
    if (format == OUTPUT_SVG) {
        maze_write_svg(stdout, maze, NULL);
        return true;
    }
    return format == OUTPUT_JSON ? maze_write_json(stdout, maze) : maze_write_text(stdout, maze);
}

static ExitStatus run(char *const *words, int32_t count, Failure *failure)
{
    CarveSpec spec = {.rows = NO_SIZE, .algorithm = CARVE_BACKTRACKER};
    OutputFormat format = OUTPUT_TEXT;
    Maze maze;
    if (!read_request(words, count, &spec, &format, failure) || !maze_generate(&maze, &spec, failure)) {
        return EXIT_ERROR;
    }
    const bool printed = print_maze(&maze, format) || FAIL_NO_MEMORY(failure);
    maze_free(&maze);
    return printed ? EXIT_YES : EXIT_ERROR;
}

const ToolCommand GENERATE_COMMAND = {
    .name = "generate",
    .summary = "make a maze, as text or as a picture to print",
    .help =
        "usage: mazetool generate --size ROWSxCOLUMNS [--algorithm NAME] [--loops FRACTION] [--seed N]\n"
        "                         [--costs FRACTION] [--format text|json|svg]\n"
        "\n"
        "  --size ROWSxCOLUMNS   in squares, the border included: 3x4 to 4096x4096\n"
        "  --algorithm NAME      backtracker (the default), kruskal, prim or wilson\n"
        "  --loops FRACTION      the share of the remaining inner walls to open: 0 (the default) to 1\n"
        "  --costs FRACTION      the share of the floor that costs 2 to 9, in patches: 0 (the default) to 1\n"
        "  --seed N              the same seed makes the same maze; without it, each is new\n"
        "\n"
        "example: mazetool generate --size 41x31 --algorithm wilson --format svg > maze.svg\n",
    .run = run,
};
