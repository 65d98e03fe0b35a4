#include "toolkit/marking.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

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

static void print_escaped(SheetFormat format, const char *text)
{
    for (uint32_t character = utf8_next(&text); character != 0; character = utf8_next(&text)) {
        char bytes[UTF8_MAX_BYTES];
        if (format == SHEET_JSON && (character == '"' || character == '\\')) {
            printf("\\%c", (char)character);
        } else if (format == SHEET_JSON && !utf8_is_printable(character)) {
            printf("\\u%04x", (unsigned)character);
        } else if (format == SHEET_CSV && character == '"') {
            fputs("\"\"", stdout);
        } else {
            fwrite(bytes, 1, utf8_encode(utf8_is_printable(character) ? character : '?', bytes), stdout);
        }
    }
}

/* A spreadsheet runs a field that begins like a formula, quoted or not, unless an apostrophe comes first. */
static void print_csv_field(const char *text)
{
    const char *quote = strpbrk(text, ",;\"") != NULL ? "\"" : "";
    const bool is_formula = strspn(text + strspn(text, " "), "=+-@") > 0;
    printf("%s%s", quote, is_formula ? "'" : "");
    print_escaped(SHEET_CSV, text);
    fputs(quote, stdout);
}

static Label length_or(int32_t length, const char *none)
{
    return length > 0 ? label_of("%d", length) : label_of("%s", none);
}

void mark_sheet_begin(SheetFormat format)
{
    if (format != SHEET_TEXT) {
        puts(format == SHEET_CSV ? "file,verdict,length,shortest,reason" : "[");
    }
}

void mark_sheet_add(SheetFormat format, const char *name, const Mark *mark, bool is_last)
{
    const char *verdict = mark->right ? "ok" : "wrong";
    if (format == SHEET_CSV) {
        print_csv_field(name);
        printf(",%s,%s,%s,", verdict, length_or(mark->length, "").text, length_or(mark->shortest, "").text);
        print_csv_field(mark->reason.text);
        putchar('\n');
    } else if (format == SHEET_JSON) {
        fputs("{\"file\": \"", stdout);
        print_escaped(format, name);
        printf("\", \"verdict\": \"%s\", \"length\": %s, \"shortest\": %s, \"reason\": \"", verdict,
               length_or(mark->length, "null").text, length_or(mark->shortest, "null").text);
        print_escaped(format, mark->reason.text);
        puts(is_last ? "\"}" : "\"},");
    } else if (mark->right) {
        print_escaped(format, name);
        printf(": ok, length %s, shortest %s\n", length_or(mark->length, "none").text,
               length_or(mark->shortest, "none").text);
    } else {
        print_escaped(format, name);
        printf(": wrong, %s\n", mark->reason.text);
    }
}

void mark_sheet_end(SheetFormat format)
{
    if (format == SHEET_JSON) {
        puts("]");
    }
}
