#include "toolkit/grade/task.h"

#include <ctype.h>
#include <string.h>

#include "base/array.h"
#include "toolkit/coursework/tokens.h"

enum { LONGEST_ANSWER = 1 << 16, SHOWN_ERRORS = 300, MS_PER_SECOND = 1000 };

bool path_is_right(const Case *asked, Assignment assignment, const char *answer, Message *reason)
{
    const AnswerSource source = {assignment.rules, asked->maze.start, .first_line = 1, .after_label = true};
    Answer path;
    Marker marker;
    Failure failure;
    if (!answer_parse(&path, answer, &source, &failure)) {
        *reason = message_of("'%.40s' is neither a path, such as [(0, 0), (0, 1)], nor %s", answer,
                             assignment.rules.descends ? "[]" : "None");
        return false;
    }
    Mark mark = {.reason = message_of("out of memory")};
    if (marker_begin(&marker, &asked->maze, assignment)) {
        mark = marker_mark(&marker, &path);
        *reason = marker.shortest == 0 ? message_of("there is no path; %s", mark.reason.text) : mark.reason;
        marker_free(&marker);
    } else {
        *reason = mark.reason;
    }
    cell_list_free(&path.places);
    return mark.right;
}

bool number_is_right(const Case *asked, const char *answer, Message *reason)
{
    const Token number = token_first(answer, 1);
    if (number.kind != TOKEN_NUMBER || token_after(number).kind != TOKEN_END) {
        *reason = message_of("'%.40s' is not a whole number", answer);
        return false;
    }
    *reason = message_of("it counts %.40s, but the count is %d", answer, asked->wanted);
    return number.number == asked->wanted;
}

/* A copy of the last line that begins with the label, without the spaces at its end; or NULL. One that is too
 * long to be right is cut short. */
static char *copy_answer(const char *output)
{
    const char *found = NULL;
    for (const char *line = output; *line != '\0'; line += strspn(line, "\r\n")) {
        found = text_begins(line, ANSWER_LABEL) ? line : found;
        line += strcspn(line, "\r\n");
    }
    if (found == NULL) {
        return NULL;
    }
    int32_t size = min_int((int32_t)strcspn(found, "\r\n"), LONGEST_ANSWER);
    while (isspace((uint8_t)found[size - 1])) {
        size--;
    }
    char *copy = array_new(size + 1, 1);
    return copy != NULL ? memcpy(copy, found, (size_t)size) : NULL;
}

/* The last words of standard error, on one line. Python ends on the cause, but Java begins with it, and
 * follows it with a line for each call; all but the first of those are left out. */
static Message last_words(char *errors)
{
    char *out = errors;
    bool after_call = false;
    strip_colours(errors);
    for (const char *line = errors; *line != '\0'; line += strspn(line, "\r\n")) {
        const char *end = line + strcspn(line, "\r\n");
        const bool is_call = text_begins(line, "\tat ");
        line += strspn(line, " \t^~");
        if (line < end && !(is_call && after_call)) {
            if (out > errors) {
                *out++ = '\n';
            }
            out = (char *)memmove(out, line, (size_t)(end - line)) + (end - line);
        }
        after_call = is_call;
        line = end;
    }
    *out = '\0';
    char *shown = out - errors > SHOWN_ERRORS ? out - SHOWN_ERRORS : errors;
    shown = shown > errors && strchr(shown, '\n') != NULL ? strchr(shown, '\n') + 1 : shown;
    for (char *end = strchr(shown, '\n'); end != NULL; end = strchr(end, '\n')) {
        *end = ' ';
    }
    return message_of("%s%s%s", out > errors ? ": " : "", shown > errors ? "... " : "", shown);
}

Result exam_judge(const Exam *exam, int32_t number, Run *run, int32_t milliseconds)
{
    char nothing[] = "";
    char *output =
        run->output != NULL ? run->output + utf8_mark_size(run->output, (size_t)run->size) : nothing;
    strip_colours(output);
    char *line = copy_answer(output);
    switch (run->end) {
    case RUN_NOT_STARTED:
        return (Result){CASE_CRASH, message_of("it cannot be started: %s", run->cause.text), line};
    case RUN_FAILED:
        return (Result){CASE_CRASH, message_of("%s%s", run->cause.text, last_words(run->errors).text), line};
    case RUN_TIMED_OUT:
        return (Result){CASE_TIMEOUT,
                        message_of("still running after %g s", (double)milliseconds / MS_PER_SECOND), line};
    case RUN_FLOODED:
        return (Result){CASE_TIMEOUT, message_of("its output passed %d MiB", PROCESS_MAX_OUTPUT_MIB), line};
    default:
        break;
    }
    if (line == NULL) {
        const char *why = *output == '\0'                        ? "it printed nothing"
                          : strstr(output, ANSWER_LABEL) != NULL ? "\"" ANSWER_LABEL "\" must begin its line"
                                                                 : "no line begins with \"" ANSWER_LABEL "\"";
        return (Result){CASE_NO_ANSWER, message_of("%s%s", why, last_words(run->errors).text), NULL};
    }
    const char *answer = line + strlen(ANSWER_LABEL);
    answer += strspn(answer, " \t");
    if (*answer == '\0') {
        return (Result){CASE_NO_ANSWER, message_of("nothing follows \"" ANSWER_LABEL "\" on its line"), line};
    }
    Message reason;
    return exam->task->is_right(&exam->cases[number], answer, &reason) ? (Result){CASE_OK, .answer = line}
                                                                       : (Result){CASE_WRONG, reason, line};
}
