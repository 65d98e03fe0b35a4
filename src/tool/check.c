/* mazetool check: marks a class's answers. */
#include <string.h>

#include "base/array.h"
#include "maze/backtrack.h"
#include "system/files.h"
#include "tool/tool.h"
#include "toolkit/coursework.h"
#include "toolkit/marking.h"

typedef struct {
    FileNames files; /* the maze, then the answers */
    MazeFlags maze;
    Assignment assignment;
    SheetFormat format;
    Output output;
} Request;

static bool check_request(const Request *request, Failure *failure)
{
    const Assignment *assignment = &request->assignment;
    int32_t piped = 0;
    for (int32_t i = 0; i < request->files.count; i++) {
        piped += strcmp(request->files.names[i], "-") == 0;
    }
    if (request->files.count < 2) {
        return FAIL(failure, "check needs a maze file and at least one answer (see --help)");
    }
    if (assignment->rules.descends && (maze_flags_given(&request->maze) || assignment->rules.xy ||
                                       assignment->shortest_only || assignment->max_length != ANY_LENGTH)) {
        return FAIL(failure, "--descent takes no other flags than --format, -o and --force");
    }
    if (assignment->cheapest_only && (assignment->shortest_only || assignment->max_length != ANY_LENGTH)) {
        return FAIL(failure, "--cheapest asks for the least cost at any length, so it does not go with %s",
                    assignment->shortest_only ? "--shortest" : "--max-length");
    }
    return piped <= 1 || FAIL(failure, "only one file can come from standard input");
}

static bool read_request(char *const *words, int32_t count, Request *request, Failure *failure)
{
    Assignment *assignment = &request->assignment;
    const Flag flags[] = {
        MAZE_READING_FLAGS(&request->maze.reading),
        MAZE_END_FLAGS(&request->maze),
        {"--xy", NULL, &assignment->rules.xy},
        {"--max-length", flag_read_length, &assignment->max_length},
        {"--shortest", NULL, &assignment->shortest_only},
        {"--descent", NULL, &assignment->rules.descends},
        {"--format", flag_read_sheet_format, &request->format},
        OUTPUT_FLAGS("-o", &request->output),
    };
    const bool read = flags_read_files(flags, COUNT_OF(flags), words, count, &request->files, failure);
    assignment->cheapest_only = request->maze.reading.has_costs;
    request->maze.file = request->files.names[0];
    if (request->format == SHEET_FORMAT_COUNT) {
        request->format = sheet_format_by_ending(request->output.path);
    }
    return read && check_request(request, failure) &&
           output_check(request->output, (FileKind){"a list of marks", mark_sheet_is_one},
                        request->files.names, request->files.count, failure);
}

static Mark mark_file(const Request *request, Marker *markers, int32_t count, const char *path)
{
    Failure failure;
    char *text = text_file_load(path, &failure);
    if (text == NULL) {
        return (Mark){.unreadable = true,
                      .shortest = markers_shortest(markers, count),
                      .reason = message_of("%s", failure.message)};
    }
    const Mark mark = request->assignment.rules.descends ? markers_mark_set(markers, count, text)
                                                         : marker_mark_text(markers, text, 1);
    free(text);
    return mark;
}

static ExitStatus mark_files(const Request *request, Marker *markers, int32_t count, Failure *failure)
{
    SafeFile file;
    if (!output_open(&file, request->output, failure)) {
        return EXIT_ERROR;
    }
    const MarkSheet sheet = {file.stream, request->format};
    bool all_right = true;
    mark_sheet_begin(&sheet);
    for (int32_t i = 1; i < request->files.count && !ferror(sheet.out); i++) {
        const char *path = request->files.names[i];
        const Mark mark = mark_file(request, markers, count, path);
        mark_sheet_add(&sheet, input_file_name(path), &mark, i == request->files.count - 1);
        all_right = all_right && mark.right;
    }
    mark_sheet_end(&sheet);
    if (!safe_file_commit(&file, failure)) {
        return EXIT_ERROR;
    }
    return all_right ? EXIT_YES : EXIT_NO;
}

static ExitStatus check_against(const Request *request, const Maze *mazes, int32_t count, Failure *failure)
{
    Marker *markers = array_new(count, sizeof(Marker));
    int32_t begun = 0;
    while (markers != NULL && begun < count &&
           marker_begin(&markers[begun], &mazes[begun], request->assignment)) {
        begun++;
    }
    const bool ready = begun == count || FAIL_NO_MEMORY(failure);
    const ExitStatus status = ready ? mark_files(request, markers, count, failure) : EXIT_ERROR;
    while (begun > 0) {
        marker_free(&markers[--begun]);
    }
    free(markers);
    return status;
}

static ExitStatus check_maze(const Request *request, Failure *failure)
{
    MazeFile file;
    if (!maze_flags_load(&request->maze, &file, failure)) {
        return EXIT_ERROR;
    }
    const Notation notation = {.xy = request->assignment.rules.xy};
    const ExitStatus status = maze_flags_set_ends(&request->maze, notation, &file, failure)
                                  ? check_against(request, &file.maze, 1, failure)
                                  : EXIT_ERROR;
    maze_free(&file.maze);
    return status;
}

static ExitStatus check_descent(const Request *request, Failure *failure)
{
    PrintedMazes printed;
    char *text = text_file_load(request->maze.file, failure);
    const bool read = text != NULL && printed_mazes_parse(&printed, text, failure);
    free(text);
    if (!read) {
        failure_set(failure, "%.200s: %s", input_file_name(request->maze.file), failure->message);
        return EXIT_ERROR;
    }
    const ExitStatus status = check_against(request, printed.mazes, printed.count, failure);
    printed_mazes_free(&printed);
    return status;
}

static ExitStatus run(char *const *words, int32_t count, Failure *failure)
{
    const char **names = (const char **)array_new(count + 1, sizeof names[0]);
    Request request = {.files = {names, .capacity = count},
                       .assignment.max_length = ANY_LENGTH,
                       .format = SHEET_FORMAT_COUNT,
                       .output.path = "-"};
    ExitStatus status = EXIT_ERROR;
    if (names != NULL ? read_request(words, count, &request, failure) : FAIL_NO_MEMORY(failure)) {
        status = request.assignment.rules.descends ? check_descent(&request, failure)
                                                   : check_maze(&request, failure);
    }
    free((void *)names);
    return status;
}

const ToolCommand CHECK_COMMAND = {
    .name = "check",
    .summary = "mark a class's answers, each with its first fault",
    .help = "usage: mazetool check MAZE ANSWER... [--from R,C] [--to R,C] [--wall CHARS] [--xy]\n"
            "                      [--max-length K] [--shortest | --cheapest] [--format text|csv|json]\n"
            "                      [-o FILE [--force]]\n"
            "       mazetool check --descent MAZES ANSWER... [--format text|csv|json] [-o FILE [--force]]\n"
            "\n"
            "  An answer is a file with one path, such as [(1, 1), (1, 2)] or a position a line, or None.\n"
            "  --from, --to R,C   the start and the goal, counted from 0, instead of the file's marks\n"
            "  --wall CHARS       the characters that are walls\n"
            "  --start, --goal C  the character that marks that end\n"
            "  --lines FIRST-LAST the lines that are the maze, counted from 1\n"
            "  --indent N         the characters before each row that are no part of it\n"
            "  --pitch N          the characters from one square to the next\n"
            "  --xy               positions are (x, y), that is (column, row)\n"
            "  --max-length K     a path may have at most K cells, both ends included\n"
            "  --shortest         a path must be a shortest one\n"
            "  --cheapest         a path must have the least cost, where digits are the costs of floor\n"
            "  --descent          MAZES is what mazetool descent printed; an answer may be a maze.txt\n"
            "  --format F         text (the default), csv or json\n"
            "  -o FILE            write the marks there; a name in .csv or .json sets the format\n"
            "  --force            let them replace a file that holds no marks\n"
            "\n"
            "example: mazetool check maze.txt answers/*.txt --shortest -o marks.csv\n",
    .run = run,
};
