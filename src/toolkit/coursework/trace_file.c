/* Each line's path is compared with the current one. The check steps back to where they part, and only the
 * places after that are judged and kept. */
#include "toolkit/coursework.h"

#include <ctype.h>
#include <string.h>

#include "base/array.h"
#include "base/random.h"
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
    bool visits;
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

/* A log's prefix may stand before the word, but "to visit:" and "Visited:" begin lists of other cells. */
static Token next_visit(Token token)
{
    for (Token before = {.kind = TOKEN_LINE_END}; token.kind != TOKEN_END;
         before = token, token = token_after(token)) {
        if (token_is_one_of(token, "visit visiting ") && !token_is_one_of(before, "to ")) {
            const TokenKind after = token_after(token).kind;
            if ((after == TOKEN_COLON || after == TOKEN_OPEN || after == TOKEN_NUMBER) &&
                (before.kind != TOKEN_WORD || *token.text == 'V')) {
                break;
            }
        }
    }
    return token;
}

/* A position is the first two numbers with no bracket between them, so a count may come before it. */
static void follow_visits(Follower *follower, const char *line)
{
    for (Token token = next_visit(token_first(line, 1)); token.kind != TOKEN_END && goes_on(follower);
         token = next_visit(token)) {
        Cell place = NO_CELL;
        int32_t count = 0;
        for (token = token_after(token); count < 2 && token.kind != TOKEN_END; token = token_after(token)) {
            place = token.kind == TOKEN_NUMBER ? (Cell){place.column, token.number} : place;
            const bool parts =
                token.kind == TOKEN_OPEN || token.kind == TOKEN_CLOSE ||
                (token.kind == TOKEN_COLON && *token.text == ':' && isdigit((uint8_t)token.text[-1]));
            count = parts ? 0 : count + (token.kind == TOKEN_NUMBER);
        }
        if (count == 2) {
            add_step(follower, TRACE_ENTERS, cell_swapped_if(place, follower->trace.xy), NO_STEP);
        } else {
            follower->fault = message_of("the Visit on line %d names no row and column", follower->line);
        }
    }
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

/* Follows lines for a step's worth of bytes, and returns where it stopped. Each line is ended with a zero
 * byte while it is read, and then mended. */
static char *follow_lines(Follower *follower, char *text)
{
    enum { STEP_BYTES = 1 << 16 };
    for (const char *first = text; *text != '\0' && goes_on(follower) && text - first < STEP_BYTES;) {
        char *end = text + strcspn(text, "\n");
        const char ending = *end;
        *end = '\0';
        follower->line++;
        (follower->visits ? follow_visits : follow_line)(follower, text);
        *end = ending;
        text = end + (ending != '\0');
    }
    return text;
}

static bool follow_path(Follower *follower, const char *text, const TraceSource *source, Failure *failure)
{
    Answer answer;
    if (source->cut != NULL) {
        return FAIL(failure, "%.200s: %s, with no line of \"Considering: [...]\" until then", source->name,
                    source->cut);
    }
    if (!answer_parse(&answer, text, &follower->reading, failure)) {
        if (next_visit(token_first(text, 1)).kind != TOKEN_END) {
            return FAIL(
                failure,
                "%.200s has lines of \"Visit:\"; name the search that they should match, as in --demo bfs",
                source->name);
        }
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

/* The text is followed as it was asked for and, unless that ends well, again with row and column swapped. */
struct TraceParser {
    TraceSource source;
    char *text;
    size_t length;
    char *rest; /* NULL before a pass begins */
    Marker marker;
    Follower asked;
    Follower swapped;
    Follower *pass; /* one of those two, or NULL at the end */
    bool failed;
    Failure failure;
};

static bool begin_pass(TraceParser *parser, Failure *failure)
{
    const Maze *maze = parser->source.maze;
    const bool xy = parser->source.xy != (parser->pass == &parser->swapped);
    const AnswerSource reading = {{parser->source.descends, xy},
                                  maze_place_of(maze, maze->start),
                                  1,
                                  .after_label = parser->source.visits || is_trace(parser->text)};
    if (!marker_begin(&parser->marker, maze, (Assignment){.rules = reading.rules})) {
        return FAIL_NO_MEMORY(failure);
    }
    *parser->pass = (Follower){{.xy = xy, .descends = parser->source.descends},
                               &parser->marker.check,
                               reading,
                               parser->marker.shortest,
                               .top = NO_STEP,
                               .visits = parser->source.visits};
    parser->rest = parser->text;
    return reading.after_label || follow_path(parser->pass, parser->text, &parser->source, failure);
}

static void leave_pass(TraceParser *parser)
{
    if (parser->rest != NULL) {
        marker_free(&parser->marker);
    }
    parser->rest = NULL;
    parser->pass = NULL;
}

static void end_pass(TraceParser *parser, bool good)
{
    Follower *asked = &parser->asked;
    const Follower *swapped = &parser->swapped;
    const bool is_first = parser->pass == asked;
    leave_pass(parser);
    if (asked->visits) {
        const char *cut =
            asked->trace.count == TRACE_MAX_STEPS ? "a million is the limit" : parser->source.cut;
        asked->trace.ending =
            !is_legal(asked) ? asked->fault : message_of("%s", cut != NULL ? cut : "the file ends");
        parser->failed = !good || (asked->trace.count == 0 &&
                                   !FAIL(&parser->failure,
                                         "%.200s has no line of \"Visit: (r, c)\" to compare with --demo",
                                         parser->source.name));
    } else if (is_first) {
        parser->failed = !good;
        asked->trace.ending = ending_of(asked, parser->source.cut);
        const bool ends_well = is_legal(asked) && (asked->solution > 0 || parser->source.cut != NULL);
        parser->pass = good && !ends_well ? &parser->swapped : NULL;
    } else if (good && is_legal(swapped) && (!is_legal(asked) || swapped->solution > 0)) {
        asked->trace.ending = message_of("%s It is right with row and column swapped: %s --xy.",
                                         asked->trace.ending.text, parser->source.xy ? "leave out" : "try");
    }
}

bool trace_parser_step(TraceParser *parser, int32_t *permille)
{
    Follower *pass = parser->pass;
    const bool good = parser->rest != NULL || begin_pass(parser, &parser->failure);
    if (good && pass->reading.after_label) {
        parser->rest = follow_lines(pass, parser->rest);
        if (*parser->rest != '\0' && goes_on(pass)) {
            *permille =
                (int32_t)((int64_t)(parser->rest - parser->text) * PERMILLE / (int64_t)parser->length);
            return true;
        }
    }
    end_pass(parser, good && (!pass->out_of_memory || FAIL_NO_MEMORY(&parser->failure)));
    return parser->pass != NULL;
}

TraceParser *trace_parser_begin(const char *bytes, size_t size, const TraceSource *source, Failure *failure)
{
    /* A cut may have split one of UTF-16's pairs of bytes. */
    char *text = text_file_decode(bytes, source->cut != NULL ? size - size % 2 : size, failure);
    if (text == NULL) {
        failure_set(failure, "%.200s: %.200s", source->name, failure->message);
        return NULL;
    }
    if (source->cut != NULL) {
        char *half_line = strrchr(text, '\n');
        *(half_line != NULL ? half_line : text) = '\0';
    }
    strip_colours(text);
    TraceParser *parser = malloc(sizeof *parser);
    if (parser == NULL) {
        free(text);
        (void)FAIL_NO_MEMORY(failure);
        return NULL;
    }
    *parser = (TraceParser){.source = *source, .text = text, .length = strlen(text), .pass = &parser->asked};
    return parser;
}

bool trace_parser_take(TraceParser *parser, Trace *trace, Failure *failure)
{
    if (parser->failed) {
        *failure = parser->failure;
        return false;
    }
    *trace = parser->asked.trace;
    parser->asked.trace = (Trace){0};
    return true;
}

void trace_parser_free(TraceParser *parser)
{
    if (parser != NULL) {
        leave_pass(parser);
        trace_free(&parser->asked.trace);
        trace_free(&parser->swapped.trace);
        free(parser->text);
        free(parser);
    }
}

bool trace_parse(Trace *trace, const char *bytes, size_t size, const TraceSource *source, Failure *failure)
{
    TraceParser *parser = trace_parser_begin(bytes, size, source, failure);
    int32_t permille = 0;
    while (parser != NULL && trace_parser_step(parser, &permille)) {
    }
    const bool good = parser != NULL && trace_parser_take(parser, trace, failure);
    trace_parser_free(parser);
    return good;
}
