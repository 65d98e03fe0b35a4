#include <string.h>

#include "base/array.h"
#include "maze/backtrack.h"
#include "tool/tool.h"

typedef struct {
    MazeFlags maze;
    const char *queries;
    bool all;
    bool count;
    bool trace;
    Question question;
} Request;

static bool read_max_length(const char *text, void *target, Failure *failure)
{
    Question *question = target;
    question->limited = true;
    return flag_read_length(text, &question->max_length, failure);
}

static bool check_request(const Request *request, Failure *failure)
{
    const int32_t modes = request->all + request->count + request->trace + (request->queries != NULL);
    if (request->maze.file == NULL) {
        return FAIL(failure, "solve needs a maze file, or - for standard input");
    }
    if (modes > 1) {
        return FAIL(failure, "choose one of --all, --count, --trace and --queries");
    }
    if (request->question.first_only && !request->trace) {
        return FAIL(failure, "--first goes with --trace");
    }
    if (request->question.cheapest && (modes > 0 || request->question.limited)) {
        return FAIL(failure, "--cheapest finds one path of least cost, so it does not go with %s",
                    request->all     ? "--all"
                    : request->count ? "--count"
                    : request->trace ? "--trace"
                    : modes > 0      ? "--queries"
                                     : "--max-length");
    }
    if (modes > 0 && request->question.format == OUTPUT_SVG) {
        return FAIL(
            failure,
            "--format svg draws one solution; --all, --count, --trace and --queries take text or json");
    }
    if (request->queries == NULL) {
        return true;
    }
    if (request->maze.from != NULL || request->maze.to != NULL) {
        return FAIL(failure, "queries name their own ends, so --from and --to do not go with --queries");
    }
    return strcmp(request->maze.file, "-") != 0 || strcmp(request->queries, "-") != 0 ||
           FAIL(failure, "the maze and the queries cannot both come from standard input");
}

static bool read_request(char *const *words, int32_t count, Request *request, Failure *failure)
{
    *request = (Request){.question = {.max_length = ANY_LENGTH}};
    Question *question = &request->question;
    const Flag flags[] = {
        MAZE_READING_FLAGS(&request->maze.reading),  MAZE_END_FLAGS(&request->maze),
        {"--max-length", read_max_length, question}, {"--format", flag_read_format, &question->format},
        {"--xy", NULL, &question->notation.xy},      {"--all", NULL, &request->all},
        {"--count", NULL, &request->count},          {"--trace", NULL, &request->trace},
        {"--first", NULL, &question->first_only},    {"--queries", flag_read_text, &request->queries},
    };
    const bool read = flags_read(flags, COUNT_OF(flags), words, count, &request->maze.file, failure);
    request->maze.reading.start_is_placed = request->maze.reading.goal_is_placed = request->queries != NULL;
    question->cheapest = request->maze.reading.has_costs;
    question->notation.json = question->format == OUTPUT_JSON;
    return read && check_request(request, failure);
}

static ExitStatus answer(MazeFile *file, const Request *request, Failure *failure)
{
    Maze *maze = &file->maze;
    Question question = request->question;
    question.maze = maze;
    if (request->queries != NULL) {
        return answer_queries(&question, request->queries, failure);
    }
    if (!maze_flags_set_ends(&request->maze, question.notation, file, failure)) {
        return EXIT_ERROR;
    }
    if (request->all) {
        return answer_all(&question, failure);
    }
    if (request->trace) {
        return answer_trace(&question, failure);
    }
    return request->count ? answer_count(&question, failure) : answer_shortest(&question, failure);
}

static ExitStatus run(char *const *words, int32_t count, Failure *failure)
{
    Request request;
    MazeFile file;
    if (!read_request(words, count, &request, failure) || !maze_flags_load(&request.maze, &file, failure)) {
        return EXIT_ERROR;
    }
    const ExitStatus status = answer(&file, &request, failure);
    maze_free(&file.maze);
    return status;
}

const ToolCommand SOLVE_COMMAND = {
    .name = "solve",
    .summary = "find a maze's shortest or cheapest solution, or list, count or trace them all",
    .help =
        "usage: mazetool solve FILE [--from R,C] [--to R,C] [--wall CHARS] [--max-length K | --cheapest] "
        "[--xy]\n"
        "                           [--format text|json|svg] [--all | --count | --trace [--first] | "
        "--queries FILE]\n"
        "\n"
        "  --from, --to R,C   the start and the goal, counted from 0, instead of the file's marks\n"
        "  --wall CHARS       the characters that are walls\n"
        "  --start, --goal C  the character that marks that end\n"
        "  --lines FIRST-LAST the lines that are the maze, counted from 1\n"
        "  --indent N         the characters before each row that are no part of it\n"
        "  --pitch N          the characters from one square to the next\n"
        "  --max-length K     only solutions of at most K cells, both ends included\n"
        "  --cheapest         a solution of least cost, where a digit is floor that costs so much to enter\n"
        "  --xy               read and print positions as (x, y), that is (column, row)\n"
        "  --format F         text (the default), json, or svg for a picture of the shortest solution\n"
        "  --all              print every solution, one a line\n"
        "  --count            count the solutions exactly, within limits of memory and work\n"
        "  --trace            print each step of the backtracking search\n"
        "  --first            with --trace, stop at the first solution\n"
        "  --queries FILE     for each line 'R,C R,C', print the shortest length or 'none';\n"
        "                     FILE may be a Moving AI scenario (.scen)\n"
        "\n"
        "example: mazetool solve maze.txt --max-length 40\n"
        "example: mazetool generate --size 11x21 --loops .2 | mazetool solve - "
        "--count\n",
    .run = run,
};
