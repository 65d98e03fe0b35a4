/* Each line's path is compared with the current one. The check steps back to where they part, and only the
 * places after that are judged and kept. */
#include "toolkit/coursework.h"

#include <string.h>

#include "base/array.h"
#include "system/files.h"
#include "toolkit/coursework/tokens.h"
#include "toolkit/marking.h"

typedef enum { LINE_CONSIDERS, LINE_GIVES_UP, LINE_SOLVES, LINE_OTHER } LineKind;

typedef struct {
    Trace trace;
    PathCheck *check;
    AnswerSource reading;
    int32_t shortest;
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
    for (int32_t i = follower->check->length; i > length && follower->top != NO_STEP; i--) {
        follower->top = follower->trace.steps[follower->top].before;
    }
    path_check_back_to(follower->check, length);
}

/* How many places the written path and the current one begin with alike. */
static int32_t shared_length(const Follower *follower, const CellList *written)
{
    int32_t shared = 0;
    while (shared < min_int(written->count, follower->check->length) &&
           cell_equal(written->cells[shared], follower->check->path[shared])) {
        shared++;
    }
    return shared;
}

static void consider(Follower *follower, const CellList *written)
{
    back_to(follower, min_int(shared_length(follower, written), written->count - 1));
    for (int32_t i = follower->check->length; i < written->count && goes_on(follower); i++) {
        const Cell place = written->cells[i];
        const bool legal = path_check_step(follower->check, place, &follower->fault);
        Message unused;
        const bool solves = legal && i == written->count - 1 && path_check_end(follower->check, &unused);
        const TraceAction action = solves ? TRACE_REACHES_GOAL : legal ? TRACE_ENTERS : TRACE_BREAKS_RULE;
        add_step(follower, action, place, follower->top);
        follower->top = legal ? follower->trace.count - 1 : follower->top;
        follower->solution = solves && follower->solution == 0 ? written->count : follower->solution;
    }
}

/* A search may have come back from a solution, or from its limit on length, without saying so. */
static void give_up(Follower *follower, const CellList *written)
{
    const int32_t shared = shared_length(follower, written);
    const Cell last = written->cells[written->count - 1];
    if (shared == written->count) {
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
    Token token = token_first(*line, 1);
    const LineKind kind = token_is_one_of(token, "considering ") ? LINE_CONSIDERS
                          : token_is_one_of(token, "giving ")    ? LINE_GIVES_UP
                          : token_is_one_of(token, "solution ")  ? LINE_SOLVES
                                                                 : LINE_OTHER;
    if (kind == LINE_OTHER) {
        return kind;
    }
    do {
        token = token_after(token);
    } while (token.kind == TOKEN_COLON || token_is_one_of(token, "up on "));
    *line = token.text;
    return token.kind == TOKEN_OPEN ? kind : LINE_OTHER;
}

static bool is_trace(const char *text)
{
    while (text != NULL && take_opening(&text) > LINE_GIVES_UP) {
        text = strchr(text, '\n');
        text = text != NULL ? text + 1 : NULL;
    }
    return text != NULL;
}

static void follow_line(Follower *follower, const char *line)
{
    const LineKind kind = take_opening(&line);
    Answer answer;
    Failure failure;
    if (kind == LINE_OTHER) {
        return;
    }
    follower->reading.first_line = follower->line;
    if (!answer_parse(&answer, line, &follower->reading, &failure)) {
        const Cell last =
            follower->top == NO_STEP ? follower->reading.start : follower->trace.steps[follower->top].place;
        follower->fault = message_of("its path cannot be read (%s)", failure.message);
        add_step(follower, TRACE_BREAKS_RULE, last, follower->top);
        return;
    }
    const CellList *written = &answer.places;
    const bool is_current =
        written->count == follower->check->length && shared_length(follower, written) == written->count;
    if (written->count > 0 && !(kind == LINE_SOLVES && is_current)) {
        (kind == LINE_GIVES_UP ? give_up : consider)(follower, written);
    }
    cell_list_free(&answer.places);
}

/* Each line is ended with a zero byte while it is read, and then mended. */
static void follow_lines(Follower *follower, char *text)
{
    while (*text != '\0' && goes_on(follower)) {
        char *end = text + strcspn(text, "\n");
        const char ending = *end;
        *end = '\0';
        follower->line++;
        follow_line(follower, text);
        *end = ending;
        text = end + (ending != '\0');
    }
}

static bool follow_path(Follower *follower, const char *text, const TraceSource *source, Failure *failure)
{
    Answer answer;
    if (source->cut != NULL) {
        return FAIL(failure, "%.200s: %s, with no line of \"Considering: [...]\" until then", source->name,
                    source->cut);
    }
    if (!answer_parse(&answer, text, &follower->reading, failure)) {
        return FAIL(failure, "%.200s has no line of \"Considering: [...]\", and is no single path: %.200s",
                    source->name, failure->message);
    }
    if (answer.places.count == 0) {
        cell_list_free(&answer.places);
        return FAIL(failure, "%.200s says that there is no path, so there is nothing to follow",
                    source->name);
    }
    consider(follower, &answer.places);
    cell_list_free(&answer.places);
    /* Only now is it known which place's line to name. */
    follower->reading.watched = follower->check->length;
    const bool good = answer_parse(&answer, text, &follower->reading, failure);
    follower->line = answer.line;
    cell_list_free(&answer.places);
    return good;
}

/* On success the caller frees the follower's trace. */
static bool follow(Follower *follower, char *text, const TraceSource *source, bool xy, Failure *failure)
{
    const Maze *maze = source->maze;
    const AnswerSource reading = {
        {.xy = xy}, maze_place_of(maze, maze->start), 1, .after_label = is_trace(text)};
    Marker marker;
    if (!marker_begin(&marker, maze, (Assignment){.rules = reading.rules})) {
        return FAIL_NO_MEMORY(failure);
    }
    *follower = (Follower){{.xy = xy}, &marker.check, reading, marker.shortest, .top = NO_STEP};
    bool good = true;
    if (reading.after_label) {
        follow_lines(follower, text);
    } else {
        good = follow_path(follower, text, source, failure);
    }
    good = good && (!follower->out_of_memory || FAIL_NO_MEMORY(failure));
    marker_free(&marker);
    follower->check = NULL;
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
    const Message rank = follower->solution == follower->shortest
                             ? message_of("That is a shortest path")
                             : message_of("That is not shortest: %d cells are enough", follower->shortest);
    const Message outcome =
        follower->solution > 0
            ? message_of("and the goal was reached by a path of %d cells. %s", follower->solution, rank.text)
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

bool trace_parse(Trace *trace, const char *bytes, size_t size, const TraceSource *source, Failure *failure)
{
    /* A cut may have split one of UTF-16's pairs of bytes. */
    char *text = text_file_decode(bytes, source->cut != NULL ? size - size % 2 : size, failure);
    if (text == NULL) {
        return FAIL(failure, "%.200s: %.200s", source->name, failure->message);
    }
    if (source->cut != NULL) {
        char *half_line = strrchr(text, '\n');
        *(half_line != NULL ? half_line : text) = '\0';
    }
    strip_colours(text);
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
