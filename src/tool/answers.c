#include "tool/tool.h"

#include <inttypes.h>
#include <string.h>

#include "base/array.h"
#include "maze/backtrack.h"
#include "maze/search.h"
#include "system/files.h"
#include "toolkit/count.h"
#include "toolkit/queries.h"
#include "toolkit/write.h"

enum { PERMILLE_PER_PERCENT = 10 };

static ExitStatus out_of_memory(Failure *failure)
{
    (void)FAIL_NO_MEMORY(failure);
    return EXIT_ERROR;
}

static bool wants_json(const Question *question)
{
    return question->format == OUTPUT_JSON;
}

static void print_path(const Question *question, const CellList *path)
{
    path_write(stdout, question->maze, question->notation, path);
}

/* A streamed answer is an item a line. In JSON the items stand in {"name": [...]}. */
typedef struct {
    bool json;
    bool empty;
} Listing;

static Listing listing_begin(const Question *question, const char *name)
{
    if (wants_json(question)) {
        printf("{\"%s\": [", name);
    }
    return (Listing){wants_json(question), true};
}

static void listing_begin_item(Listing *listing)
{
    if (listing->json) {
        fputs(listing->empty ? "\n" : ",\n", stdout);
    }
    listing->empty = false;
}

static void listing_end_item(const Listing *listing)
{
    fputs(listing->json ? "" : "\n", stdout);
}

static void listing_end(const Listing *listing)
{
    fputs(listing->json ? "\n]}\n" : "", stdout);
}

static Label cost_or(const Question *question, const CellList *path, const char *none)
{
    return path->count > 0 ? label_of("%d", maze_path_cost(question->maze, path)) : label_of("%s", none);
}

static void print_shortest_text(const Question *question, const CellList *path)
{
    if (question->cheapest) {
        printf("cost: %s\n", cost_or(question, path, "none").text);
    }
    if (question->limited) {
        printf("within %d: %s\n", question->max_length, path->count > 0 ? "yes" : "no");
    }
    if (path->count == 0) {
        puts("length: none");
        return;
    }
    printf("length: %d\npath: ", maze_length_in_places(question->maze, path->count));
    print_path(question, path);
    putchar('\n');
}

static void print_shortest_json(const Question *question, const CellList *path)
{
    putchar('{');
    if (question->cheapest) {
        printf("\"cost\": %s, ", cost_or(question, path, "null").text);
    }
    if (question->limited) {
        printf("\"max_length\": %d, \"within\": %s, ", question->max_length,
               path->count > 0 ? "true" : "false");
    }
    if (path->count == 0) {
        puts("\"length\": null, \"path\": null}");
        return;
    }
    printf("\"length\": %d, \"path\": ", maze_length_in_places(question->maze, path->count));
    print_path(question, path);
    puts("}");
}

ExitStatus answer_shortest(const Question *question, Failure *failure)
{
    CellList path;
    if (!(question->cheapest ? cheapest_solution : shortest_solution)(&path, question->maze)) {
        return out_of_memory(failure);
    }
    if (maze_length_in_places(question->maze, path.count) > question->max_length) {
        cell_list_free(&path);
    }
    const bool solved = path.count > 0;
    if (question->format == OUTPUT_SVG) {
        maze_write_svg(stdout, question->maze, &path);
        if (!solved) {
            failure_set(failure, "there is no solution%s to draw", question->limited ? " that short" : "");
        }
    } else if (wants_json(question)) {
        print_shortest_json(question, &path);
    } else {
        print_shortest_text(question, &path);
    }
    cell_list_free(&path);
    return solved ? EXIT_YES : EXIT_NO;
}

static void print_trace_step(const Question *question, const Backtrack *search)
{
    static const struct {
        const char *text;
        const char *json;
    } OPENINGS[] = {
        [BACKTRACK_CONSIDERING] = {"Considering: ", "{\"step\": \"considering\", \"path\": "},
        [BACKTRACK_FOUND] = {"Solution: ", "{\"step\": \"solution\", \"path\": "},
        [BACKTRACK_GIVING_UP] = {"GIVING UP ON: ", "{\"step\": \"giving up\", \"path\": "},
    };
    fputs(wants_json(question) ? OPENINGS[search->last].json : OPENINGS[search->last].text, stdout);
    print_path(question, &search->path);
    fputs(wants_json(question) ? "}" : "", stdout);
}

static ExitStatus finish_search(Backtrack *search, bool solved, Failure *failure)
{
    const bool failed = search->last == BACKTRACK_NO_MEMORY;
    backtrack_free(search);
    if (failed) {
        return out_of_memory(failure);
    }
    return solved ? EXIT_YES : EXIT_NO;
}

static ExitStatus print_search(const Question *question, bool traces, Failure *failure)
{
    Backtrack search;
    if (!backtrack_begin(&search, question->maze, traces ? BACKTRACK_PLAIN : BACKTRACK_PRUNED,
                         question->max_length)) {
        return out_of_memory(failure);
    }
    Listing listing = listing_begin(question, traces ? "trace" : "solutions");
    bool solved = false;
    while (!ferror(stdout) && !(solved && question->first_only) &&
           !backtrack_has_ended(backtrack_step(&search))) {
        const bool found = search.last == BACKTRACK_FOUND;
        /* In line art every second square is a door between two places. */
        const bool in_place = (search.path.count - 1) % maze_stride(question->maze) == 0;
        solved = solved || found;
        if (traces ? in_place : found) {
            listing_begin_item(&listing);
            if (traces) {
                print_trace_step(question, &search);
            } else {
                print_path(question, &search.path);
            }
            listing_end_item(&listing);
        }
    }
    listing_end(&listing);
    return finish_search(&search, solved, failure);
}

ExitStatus answer_all(const Question *question, Failure *failure)
{
    return print_search(question, false, failure);
}

ExitStatus answer_trace(const Question *question, Failure *failure)
{
    return print_search(question, true, failure);
}

static void print_count(const Question *question, const char *digits)
{
    printf(wants_json(question) ? "{\"solutions\": %s}\n" : "solutions: %s\n", digits);
}

ExitStatus answer_count(const Question *question, Failure *failure)
{
    Counter *counter = count_begin(question->maze, question->max_length, COUNT_DEFAULT_LIMITS);
    if (counter == NULL) {
        return out_of_memory(failure);
    }
    Progress progress = progress_begin("counting");
    CountStatus status = COUNT_WORKING;
    while (status == COUNT_WORKING) {
        progress_show(&progress, (uint64_t)(count_progress(counter) / PERMILLE_PER_PERCENT), "% done");
        status = count_step(counter, failure);
    }
    progress_end(&progress);
    ExitStatus answer = EXIT_ERROR;
    if (status == COUNT_DONE) {
        print_count(question, count_result(counter));
        answer = strcmp(count_result(counter), "0") == 0 ? EXIT_NO : EXIT_YES;
    }
    count_free(counter);
    return answer;
}

static void print_length(const Question *question, int32_t moves)
{
    const int32_t length = maze_length_in_places(question->maze, moves + 1);
    if (moves == UNREACHED || length > question->max_length) {
        fputs(wants_json(question) ? "null" : "none", stdout);
    } else {
        printf("%d", length);
    }
}

static ExitStatus print_lengths(const Question *question, QueryReader *reader, Failure *failure)
{
    Router *router = router_create(&question->maze->grid);
    if (router == NULL) {
        return out_of_memory(failure);
    }
    Listing listing = listing_begin(question, "lengths");
    QueryStatus status = QUERY_READ;
    Cell ends[2];
    while (!ferror(stdout) && (status = query_read(reader, ends, failure)) == QUERY_READ) {
        listing_begin_item(&listing);
        print_length(question, router_moves(router, ends[0], ends[1]));
        listing_end_item(&listing);
    }
    listing_end(&listing);
    router_free(router);
    return status == QUERY_FAILED ? EXIT_ERROR : EXIT_YES;
}

ExitStatus answer_queries(const Question *question, const char *path, Failure *failure)
{
    QueryReader reader = {
        .lines.stream = input_file_open(path, failure),
        .name = input_file_name(path),
        .maze = question->maze,
        .notation = question->notation,
    };
    if (reader.lines.stream == NULL) {
        return EXIT_ERROR;
    }
    const ExitStatus status = print_lengths(question, &reader, failure);
    text_file_free_lines(&reader.lines);
    input_file_close(reader.lines.stream);
    return status;
}
