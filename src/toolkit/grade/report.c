#include "toolkit/grading.h"

#include <inttypes.h>
#include <string.h>

#include "base/array.h"
#include "system/files.h"

#define CASE_COLUMNS "case,verdict,reason\n"
#define CLASS_COLUMNS "student,score,of,first_fault\n"
#define JSON_START "{\"output\": \"seed: "

static const char *const VERDICTS[] = {"ok", "wrong", "crash", "timeout", "no-answer"};

int32_t student_score(const Student *student)
{
    int32_t score = 0;
    for (int32_t i = 0; i < CASE_COUNT; i++) {
        score += student->results[i].verdict == CASE_OK;
    }
    return score;
}

static Message in_words(const Result *result)
{
    return message_of("%s%s%s", VERDICTS[result->verdict], result->verdict == CASE_OK ? "" : ", ",
                      result->reason.text);
}

static void report_case(const MarkSheet *sheet, const char *name, const Result *result, bool is_last)
{
    if (sheet->format == SHEET_CSV) {
        fprintf(sheet->out, "%s,%s,", name, VERDICTS[result->verdict]);
        mark_sheet_print(sheet, result->reason.text);
        fputc('\n', sheet->out);
    } else if (sheet->format == SHEET_JSON) {
        fprintf(sheet->out, "{\"name\": \"%s\", \"score\": %d, \"max_score\": 1, \"output\": \"", name,
                result->verdict == CASE_OK);
        mark_sheet_print(sheet, in_words(result).text);
        fputs(is_last ? "\"}\n]}\n" : "\"},\n", sheet->out);
    } else {
        fprintf(sheet->out, "%s: %s\n", name, in_words(result).text);
    }
}

void report_cases(const MarkSheet *sheet, const Exam *exam, const Student *student)
{
    mark_sheet_columns(sheet, CASE_COLUMNS);
    if (sheet->format == SHEET_JSON) {
        fprintf(sheet->out, JSON_START "%" PRIu64 "\", \"tests\": [\n", exam->seed);
    }
    for (int32_t i = 0; i < CASE_COUNT; i++) {
        report_case(sheet, exam->cases[i].name, &student->results[i], i == CASE_COUNT - 1);
    }
    if (sheet->format == SHEET_TEXT) {
        fprintf(sheet->out, "score: %d of %d\nseed: %" PRIu64 "\n", student_score(student), CASE_COUNT,
                exam->seed);
    }
}

static Message first_fault(const Exam *exam, const Student *student)
{
    for (int32_t i = 0; i < CASE_COUNT; i++) {
        if (student->results[i].verdict != CASE_OK) {
            return message_of("%s: %s", exam->cases[i].name, in_words(&student->results[i]).text);
        }
    }
    return (Message){""};
}

void report_class(const MarkSheet *sheet, const Exam *exam, const Student *students, int32_t count)
{
    mark_sheet_columns(sheet, CLASS_COLUMNS);
    for (int32_t i = 0; i < count; i++) {
        const int32_t score = student_score(&students[i]);
        mark_sheet_print(sheet, students[i].name);
        if (sheet->format == SHEET_CSV) {
            fprintf(sheet->out, ",%d,%d,", score, CASE_COUNT);
        } else {
            fprintf(sheet->out, ": %d of %d%s", score, CASE_COUNT, score < CASE_COUNT ? ", " : "");
        }
        mark_sheet_print(sheet, first_fault(exam, &students[i]).text);
        fputc('\n', sheet->out);
    }
    if (sheet->format == SHEET_TEXT) {
        fprintf(sheet->out, "seed: %" PRIu64 "\n", exam->seed);
    }
}

/* In text, a name is followed by a verdict or a score, and then by a comma or the line's end. */
bool report_is_one(const char *bytes, size_t size)
{
    TextHead head = text_file_head(bytes, size);
    if (text_begins(head.text, CASE_COLUMNS) || text_begins(head.text, CLASS_COLUMNS) ||
        text_begins(head.text, JSON_START)) {
        return true;
    }
    head.text[strcspn(head.text, "\n")] = '\0';
    char *rest = strstr(head.text, ": ");
    if (rest == NULL) {
        return false;
    }
    rest[strcspn(rest, ",")] = '\0';
    bool known = false;
    for (int32_t i = 0; i <= CASE_COUNT; i++) {
        known = known || strcmp(rest, label_of(": %d of %d", i, CASE_COUNT).text) == 0 ||
                (i < COUNT_OF(VERDICTS) && strcmp(rest, label_of(": %s", VERDICTS[i]).text) == 0);
    }
    return known;
}
