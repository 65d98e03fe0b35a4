/* Each line's path is compared with the current one. The check steps back to where they part, and only the
 * places after that are judged and kept. */
#include "toolkit/coursework.h"

#include <ctype.h>
#include <string.h>

#include "base/array.h"
#include "system/files.h"

typedef enum { LINE_CONSIDERS, LINE_GIVES_UP, LINE_SOLVES, LINE_OTHER } LineKind;

typedef struct {
    Trace trace;
    PathCheck check;
    int32_t top; /* the step that entered the last place of the check's path */
    int32_t line;
    int32_t solution; /* the length of the first, or 0 */
    Message fault;    /* empty while all is legal */
    bool out_of_memory;
} Follower;

static bool is_legal(const Follower *follower)
{
    return follower->fault.text[0] == '\0';
}

static bool goes_on(const Follower *follower)
{
    return is_legal(follower) && !follower->out_of_memory && follower->trace.count < TRACE_MAX_STEPS;
}

static void add_step(Follower *follower, TraceAction action, Cell place, int32_t before)
{
    Trace *trace = &follower->trace;
    TraceStep *steps = array_reserve(trace->steps, &trace->capacity, trace->count + 1, sizeof *steps);
    follower->out_of_memory = steps == NULL;
    if (steps != NULL) {
        trace->steps = steps;
        steps[trace->count++] = (TraceStep){action, place, before, follower->line};
    }
}

static void back_to(Follower *follower, int32_t length)
{
    for (int32_t i = follower->check.length; i > length; i--) {
        follower->top = follower->trace.steps[follower->top].before;
    }
    path_check_back_to(&follower->check, length);
}

static Cell place_at(const Follower *follower, const CellList *written, int32_t index)
{
    return cell_swapped_if(written->cells[index], follower->trace.xy);
}

/* How many places the written path and the current one begin with alike. */
static int32_t shared_length(const Follower *follower, const CellList *written)
{
    int32_t shared = 0;
    while (shared < min_int(written->count, follower->check.length) &&
           cell_equal(place_at(follower, written, shared), follower->check.path[shared])) {
        shared++;
    }
    return shared;
}

static bool is_at_goal(const Follower *follower)
{
    Message reason;
    return path_check_end(&follower->check, &reason) == FAULT_NONE;
}

static void consider(Follower *follower, const CellList *written)
{
    back_to(follower, min_int(shared_length(follower, written), written->count - 1));
    for (int32_t i = follower->check.length; i < written->count && goes_on(follower); i++) {
        const Cell place = place_at(follower, written, i);
        const bool legal = path_check_step(&follower->check, place, &follower->fault) == FAULT_NONE;
        const bool solves = legal && i == written->count - 1 && is_at_goal(follower);
        const TraceAction action = solves ? TRACE_REACHES_GOAL : legal ? TRACE_ENTERS : TRACE_BREAKS_RULE;
        add_step(follower, action, place, follower->top);
        follower->top = legal ? follower->trace.count - 1 : follower->top;
        follower->solution = solves && follower->solution == 0 ? written->count : follower->solution;
    }
}

static void give_up(Follower *follower, const CellList *written)
{
    const int32_t shared = shared_length(follower, written);
    const Cell last = place_at(follower, written, written->count - 1);
    /* A search steps back from a solution without giving it up. */
    if (shared == written->count && shared == follower->check.length - 1 && is_at_goal(follower)) {
        back_to(follower, shared);
    }
    if (shared == written->count && shared == follower->check.length) {
        back_to(follower, shared - 1);
        add_step(follower, TRACE_GIVES_UP, last, follower->top);
    } else {
        follower->fault =
            message_of("it gives up on a path that is not the current one; they part at cell %d", shared + 1);
        add_step(follower, TRACE_BREAKS_RULE, last, follower->top);
    }
}

/* Moves a line of the trace on to its path. */
static LineKind take_opening(const char **line)
{
    static const char *const OPENINGS[] = {"considering", "giving up on", "solution"};
    for (LineKind kind = 0; kind < LINE_OTHER; kind++) {
        const char *at = *line + strspn(*line, " \t");
        const char *wanted = OPENINGS[kind];
        for (; *wanted != '\0' && tolower((unsigned char)*at) == *wanted; wanted++) {
            at++;
        }
        at += strspn(at, ": \t");
        if (*wanted == '\0' && (*at == '[' || *at == '(')) {
            *line = at;
            return kind;
        }
    }
    return LINE_OTHER;
}

static size_t next_line_at(const char *line)
{
    const size_t size = strcspn(line, "\r\n");
    return size + (line[size] != '\0') + (line[size] == '\r' && line[size + 1] == '\n');
}

static bool is_trace(const char *text)
{
    for (; *text != '\0'; text += next_line_at(text)) {
        const char *line = text;
        if (take_opening(&line) <= LINE_GIVES_UP) {
            return true;
        }
    }
    return false;
}

static void follow_line(Follower *follower, const char *line)
{
    const LineKind kind = take_opening(&line);
    Answer answer;
    Failure failure;
    if (kind == LINE_OTHER) {
        return;
    }
    if (!answer_parse(&answer, line, follower->line, &failure)) {
        const Cell last = follower->top == NO_STEP
                              ? maze_place_of(follower->check.maze, follower->check.maze->start)
                              : follower->trace.steps[follower->top].place;
        follower->fault = message_of("its path cannot be read (%s)", failure.message);
        add_step(follower, TRACE_BREAKS_RULE, last, follower->top);
        return;
    }
    const CellList *written = &answer.places;
    const bool is_current =
        written->count == follower->check.length && shared_length(follower, written) == written->count;
    if (written->count > 0 && !(kind == LINE_SOLVES && is_current)) {
        (kind == LINE_GIVES_UP ? give_up : consider)(follower, written);
    }
    cell_list_free(&answer.places);
}

/* Each line is ended with a zero byte while it is read, and then mended. */
static void follow_lines(Follower *follower, char *text)
{
    for (; *text != '\0' && goes_on(follower); text += next_line_at(text)) {
        char *end = text + strcspn(text, "\r\n");
        const char ending = *end;
        *end = '\0';
        follower->line++;
        follow_line(follower, text);
        *end = ending;
    }
}

static bool follow_path(Follower *follower, const char *text, const TraceSource *source, Failure *failure)
{
    Answer answer;
    if (source->cut != NULL) {
        return FAIL(failure, "%.200s: %s, with no line of \"Considering: [...]\" until then", source->name,
                    source->cut);
    }
    if (!answer_parse(&answer, text, 1, failure)) {
        return FAIL(failure, "%.200s has no line of \"Considering: [...]\", and is no single path: %.200s",
                    source->name, failure->message);
    }
    const bool has_path = answer.places.count > 0;
    if (has_path) {
        consider(follower, &answer.places);
        follower->line = answer_line_of(text, follower->check.length);
    }
    cell_list_free(&answer.places);
    return has_path ||
           FAIL(failure, "%.200s says that there is no path, so there is nothing to follow", source->name);
}

/* On success the caller frees the follower's trace. */
static bool follow(Follower *follower, char *text, const TraceSource *source, bool xy, Failure *failure)
{
    *follower = (Follower){.trace.xy = xy, .top = NO_STEP};
    if (!path_check_begin(&follower->check, source->maze, (PathRules){.xy = xy})) {
        return FAIL_NO_MEMORY(failure);
    }
    bool good = true;
    if (is_trace(text)) {
        follow_lines(follower, text);
    } else {
        good = follow_path(follower, text, source, failure);
    }
    good = good && (!follower->out_of_memory || FAIL_NO_MEMORY(failure));
    path_check_free(&follower->check);
    if (!good) {
        trace_free(&follower->trace);
    }
    return good;
}

static Message ending_of(const Follower *follower, const char *cut)
{
    if (!is_legal(follower)) {
        return message_of("Line %d: %s.", follower->line, follower->fault.text);
    }
    const Message outcome =
        follower->solution > 0
            ? message_of("and the goal was reached by a path of %d cells", follower->solution)
            : message_of("but the goal was not reached");
    if (follower->trace.count == TRACE_MAX_STEPS) {
        return message_of("This is the first part: the limit is a million steps. It is legal, %s.",
                          outcome.text);
    }
    return cut != NULL ? message_of("This is the first part: %s. It is legal, %s.", cut, outcome.text)
                       : message_of("Every step is legal, %s.", outcome.text);
}

static bool is_better_swapped(const Follower *follower, char *text, const TraceSource *source)
{
    Follower swapped;
    Failure failure;
    if ((is_legal(follower) && (follower->solution > 0 || source->cut != NULL)) ||
        !follow(&swapped, text, source, !source->xy, &failure)) {
        return false;
    }
    trace_free(&swapped.trace);
    return is_legal(&swapped) && (!is_legal(follower) || swapped.solution > 0);
}

static void drop_half_line(char *text)
{
    char *last = strrchr(text, '\n');
    *(last != NULL ? last : text) = '\0';
}

bool trace_parse(Trace *trace, const char *bytes, size_t size, const TraceSource *source, Failure *failure)
{
    /* A cut may have split one of UTF-16's pairs of bytes. */
    char *text = text_file_decode(bytes, source->cut != NULL ? size - size % 2 : size, failure);
    if (text == NULL) {
        return FAIL(failure, "%.200s: %.200s", source->name, failure->message);
    }
    if (source->cut != NULL) {
        drop_half_line(text);
    }
    Follower follower;
    const bool good = follow(&follower, text, source, source->xy, failure);
    if (good) {
        *trace = follower.trace;
        trace->ending = ending_of(&follower, source->cut);
        if (is_better_swapped(&follower, text, source)) {
            trace->ending = message_of("%s It is right with row and column swapped: %s --xy.",
                                       trace->ending.text, source->xy ? "leave out" : "try");
        }
    }
    free(text);
    return good;
}
