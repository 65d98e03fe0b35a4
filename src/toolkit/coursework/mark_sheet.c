#include "toolkit/marking.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "system/files.h"

#define CSV_COLUMNS "file,verdict,length,shortest,reason\n"
#define JSON_ROW_START "{\"file\": \""

bool flag_read_sheet_format(const char *text, void *target, Failure *failure)
{
    static const char *const NAMES[SHEET_FORMAT_COUNT] = {"text", "csv", "json"};
    for (SheetFormat format = 0; format < SHEET_FORMAT_COUNT; format++) {
        if (strcmp(text, NAMES[format]) == 0) {
            *(SheetFormat *)target = format;
            return true;
        }
    }
    return FAIL(failure, "the format must be text, csv or json, not '%.60s'", text);
}

SheetFormat sheet_format_by_ending(const char *path)
{
    const char *dot = strrchr(path, '.');
    SheetFormat format = SHEET_TEXT;
    Failure unknown;
    return dot != NULL && flag_read_sheet_format(dot + 1, &format, &unknown) ? format : SHEET_TEXT;
}

static void print_escaped(const MarkSheet *sheet, const char *text)
{
    for (uint32_t character = utf8_next(&text); character != 0; character = utf8_next(&text)) {
        char bytes[UTF8_MAX_BYTES];
        if (sheet->format == SHEET_JSON && (character == '"' || character == '\\')) {
            fprintf(sheet->out, "\\%c", (char)character);
        } else if (sheet->format == SHEET_JSON && !utf8_is_printable(character)) {
            fprintf(sheet->out, "\\u%04x", (unsigned)character);
        } else if (sheet->format == SHEET_CSV && character == '"') {
            fputs("\"\"", sheet->out);
        } else {
            fwrite(bytes, 1, utf8_encode(utf8_is_printable(character) ? character : '?', bytes), sheet->out);
        }
    }
}

/* Standard output is for scripts. */
static bool is_for_spreadsheet(const MarkSheet *sheet)
{
    return sheet->format == SHEET_CSV && sheet->out != stdout;
}

/* A spreadsheet runs a field that begins like a formula, and makes a number or a date of 007 or 3-12, quoted
 * or not, unless an apostrophe comes first. */
static void print_csv_field(const MarkSheet *sheet, const char *text)
{
    const char *quote = strpbrk(text, ",;\"") != NULL ? "\"" : "";
    const bool is_formula = strspn(text + strspn(text, " "), "=+-@") > 0;
    const bool is_number =
        strpbrk(text, "0123456789") != NULL && text[strspn(text, "0123456789.,:/-+%eE ")] == '\0';
    fprintf(sheet->out, "%s%s", quote, is_formula || (is_number && is_for_spreadsheet(sheet)) ? "'" : "");
    print_escaped(sheet, text);
    fputs(quote, sheet->out);
}

void mark_sheet_print(const MarkSheet *sheet, const char *text)
{
    (sheet->format == SHEET_CSV ? print_csv_field : print_escaped)(sheet, text);
}

static Label length_or(int32_t length, const char *none)
{
    return length > 0 ? label_of("%d", length) : label_of("%s", none);
}

bool mark_sheet_is_one(const char *bytes, size_t size)
{
    TextHead head = text_file_head(bytes, size);
    if (text_begins(head.text, "[\n" JSON_ROW_START)) {
        return strstr(head.text, "\", \"verdict\": \"") != NULL;
    }
    if (text_begins(head.text, CSV_COLUMNS)) {
        return true;
    }
    head.text[strcspn(head.text, "\n")] = '\0';
    return strstr(head.text, ": ok, length ") != NULL || strstr(head.text, ": wrong, ") != NULL ||
           strstr(head.text, ": unreadable, ") != NULL;
}

void mark_sheet_columns(const MarkSheet *sheet, const char *columns)
{
    if (is_for_spreadsheet(sheet)) {
        fputs("\xEF\xBB\xBF", sheet->out); /* without a byte-order mark, Excel does not read UTF-8 */
    }
    fputs(sheet->format == SHEET_CSV ? columns : "", sheet->out);
}

void mark_sheet_begin(const MarkSheet *sheet)
{
    mark_sheet_columns(sheet, CSV_COLUMNS);
    fputs(sheet->format == SHEET_JSON ? "[\n" : "", sheet->out);
}

void mark_sheet_add(const MarkSheet *sheet, const char *name, const Mark *mark, bool is_last)
{
    const char *verdict = mark->right ? "ok" : mark->unreadable ? "unreadable" : "wrong";
    if (sheet->format == SHEET_CSV) {
        print_csv_field(sheet, name);
        fprintf(sheet->out, ",%s,%s,%s,", verdict, length_or(mark->length, "").text,
                length_or(mark->shortest, "").text);
        print_csv_field(sheet, mark->reason.text);
        fputc('\n', sheet->out);
    } else if (sheet->format == SHEET_JSON) {
        fputs(JSON_ROW_START, sheet->out);
        print_escaped(sheet, name);
        fprintf(sheet->out, "\", \"verdict\": \"%s\", \"length\": %s, \"shortest\": %s, \"reason\": \"",
                verdict, length_or(mark->length, "null").text, length_or(mark->shortest, "null").text);
        print_escaped(sheet, mark->reason.text);
        fprintf(sheet->out, "%s\n", is_last ? "\"}" : "\"},");
    } else if (mark->right) {
        print_escaped(sheet, name);
        fprintf(sheet->out, ": ok, length %s, shortest %s%s\n", length_or(mark->length, "none").text,
                length_or(mark->shortest, "none").text,
                mark->cost > 0 ? label_of(", cost %d", mark->cost).text : "");
    } else {
        print_escaped(sheet, name);
        fprintf(sheet->out, ": %s, %s\n", verdict, mark->reason.text);
    }
}

void mark_sheet_end(const MarkSheet *sheet)
{
    if (sheet->format == SHEET_JSON) {
        fputs("]\n", sheet->out);
    }
}
