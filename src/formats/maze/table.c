#include "formats/maze/table.h"

#include <string.h>

#include "base/array.h"

/* "0,1,2,3" could be a row in which 2 and 3 are marks. */
enum { FEWEST_LABELS = 2, FEWEST_LABELS_ALONE = 5 };

static const char BRACKETS[] = "[]{}'";

static bool is_bracketed_row(const TextLine *line)
{
    const uint8_t last = line_at(line, max_int(line->length - 1, 0));
    const size_t length = (size_t)line->length;
    return (last == ']' || last == '}') &&
           (memchr(line->symbols, ',', length) != NULL || memchr(line->symbols, '0', length) != NULL ||
            memchr(line->symbols, '1', length) != NULL);
}

/* What stands before the first bracket, as in "maze = [[0, 1],", is no part of a row. */
static void unbracket(TextLine *line)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < line->length; i++) {
        const uint8_t symbol = line->symbols[i];
        if (symbol == '[' || symbol == '{') {
            kept = 0;
        } else if (strchr(BRACKETS, symbol) == NULL) {
            line->symbols[kept++] = symbol;
        }
    }
    line->length = kept;
    while (line->length > 0 && symbol_is_spacing(line->symbols[line->length - 1])) {
        line->length--;
    }
    line->trimmed = 0;
}

/* Two rows on one line would lose the first. Brackets before an equals sign are a declaration's. */
static bool reopens(const TextLine *line)
{
    bool closed = false;
    bool reopened = false;
    for (int32_t i = 0; i < line->length; i++) {
        const uint8_t symbol = line->symbols[i];
        closed = symbol != '=' && (closed || symbol == ']' || symbol == '}');
        reopened = closed && (reopened || symbol == '[' || symbol == '{');
    }
    return reopened;
}

void table_unbracket(MazeText *text, const char *walls)
{
    int32_t rows = 0;
    for (int32_t i = 0; i < text->count; i++) {
        rows += is_bracketed_row(&text->lines[i]);
    }
    bool is_list = rows >= 2 && (walls == NULL || strpbrk(walls, BRACKETS) == NULL);
    for (int32_t i = 0; is_list && i < text->count; i++) {
        is_list = !reopens(&text->lines[i]);
    }
    for (int32_t i = 0; is_list && i < text->count; i++) {
        unbracket(&text->lines[i]);
    }
}

/* Moves past that number, if it stands by itself at or after `*column`. */
static bool take_label(const TextLine *line, int32_t *column, int32_t number)
{
    *column = line_skip_spacing(line, *column);
    return symbol_is_digit(line_at(line, *column)) && line_read_number(line, column) == number &&
           symbol_is_spacing(line_at(line, *column));
}

/* How many numbers the line counts up from `first`; 0 if it holds anything else. */
static int32_t count_labels(const TextLine *line, int32_t first)
{
    int32_t count = 0;
    for (int32_t column = 0; column < line->length; count++) {
        if (!take_label(line, &column, first + count)) {
            return 0;
        }
    }
    return count;
}

static bool rows_are_numbered(const MazeText *text, int32_t first)
{
    bool numbered = text->count > 2 && symbol_is_spacing(line_at(&text->lines[0], 0));
    for (int32_t row = 1; numbered && row < text->count; row++) {
        int32_t column = 0;
        numbered =
            take_label(&text->lines[row], &column, first + row - 1) && column < text->lines[row].length;
    }
    return numbered;
}

void table_drop_labels(MazeText *text)
{
    TextLine *top = &text->lines[0];
    const int32_t first = line_at(top, line_skip_spacing(top, 0)) == '1';
    const int32_t labels = text->count > 1 ? count_labels(top, first) : 0;
    /* With two rows, the numbers 0 and 1 could as well be squares. */
    const bool numbered =
        labels >= FEWEST_LABELS && (labels > 2 || text->count > 3) && rows_are_numbered(text, first);
    for (int32_t row = 1; numbered && row < text->count; row++) {
        TextLine *line = &text->lines[row];
        int32_t column = 0;
        take_label(line, &column, first + row - 1);
        line->symbols += column + 1;
        line->length -= column + 1;
    }
    if (numbered || labels >= FEWEST_LABELS_ALONE) {
        top->length = top->trimmed = 0;
    }
}
