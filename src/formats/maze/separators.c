#include "formats/maze/separators.h"

#include <string.h>

#include "formats/maze/marks.h"

static bool text_holds(const MazeText *text, uint8_t symbol)
{
    for (int32_t row = 0; row < text->count; row++) {
        if (memchr(text->lines[row].symbols, symbol, (size_t)text->lines[row].length) != NULL) {
            return true;
        }
    }
    return false;
}

/* Whether something besides spaces could be floor: a digit, a dot, a dash, or a second kind of square. */
static bool has_drawn_floor(const MazeText *text)
{
    uint8_t seen = 0;
    for (int32_t row = 0; row < text->count; row++) {
        for (int32_t column = 0; column < text->lines[row].length; column++) {
            const uint8_t symbol = text->lines[row].symbols[column];
            if (symbol == ' ' || mark_is_start(symbol) || mark_is_goal(symbol)) {
                continue;
            }
            if (symbol_is_digit(symbol) || symbol == '.' || symbol == '-' || (seen != 0 && symbol != seen)) {
                return true;
            }
            seen = symbol;
        }
    }
    return false;
}

static int32_t skip_zeroes(const TextLine *line, int32_t column)
{
    while (line_at(line, column) == '0') {
        column++;
    }
    return column;
}

/* Where the square that begins at `column` ends. Programs write 1 as 1.0 or 1.000E+00 too. */
static int32_t square_end(const TextLine *line, int32_t column)
{
    if (!symbol_is_digit(line->symbols[column++])) {
        return column;
    }
    if (line_at(line, column) == '.') {
        column = skip_zeroes(line, column + 1);
    }
    if (symbol_upper(line_at(line, column)) == 'E' && line_at(line, column + 1) == '+') {
        column = skip_zeroes(line, column + 2);
    }
    return column;
}

static int32_t skip_padding(const TextLine *line, int32_t column, uint8_t separator)
{
    while (column < line->length && line->symbols[column] != separator &&
           (line->symbols[column] == ' ' || line->symbols[column] == '\t')) {
        column++;
    }
    return column;
}

static bool split_cells(const MazeText *text, TextLine *line, uint8_t separator, Failure *failure)
{
    int32_t count = 0;
    for (int32_t column = 0; column < line->length; column++) {
        uint8_t square = ' ';
        column = skip_padding(line, column, separator);
        if (column < line->length && line->symbols[column] != separator) {
            square = line->symbols[column];
            column = skip_padding(line, square_end(line, column), separator);
        }
        if (column < line->length && line->symbols[column] != separator) {
            return FAIL_AT(text, line->number, failure,
                           "cell %d holds more than one character; between %s each cell is one square",
                           count + 1, separator == '\t' ? "tabs" : "commas or semicolons");
        }
        line->symbols[count++] = square;
    }
    line->length = count;
    return true;
}

/* Whether no two squares touch. */
static bool is_spaced(const MazeText *text)
{
    for (int32_t row = 0; row < text->count; row++) {
        const TextLine *line = &text->lines[row];
        for (int32_t column = line_skip_spacing(line, 0); column < line->length;
             column = line_skip_spacing(line, column)) {
            column = square_end(line, column);
            if (!symbol_is_spacing(line_at(line, column))) {
                return false;
            }
        }
    }
    return true;
}

static void split_words(TextLine *line)
{
    int32_t count = 0;
    for (int32_t column = line_skip_spacing(line, 0); column < line->length;
         column = line_skip_spacing(line, column)) {
        const uint8_t square = line->symbols[column];
        column = square_end(line, column);
        line->symbols[count++] = square;
    }
    line->length = count;
}

/* Whether squares stand `pitch` apart with spaces between, and spaces serve as floor too. */
static bool has_blank_squares(const MazeText *text, int32_t pitch)
{
    bool blank = false;
    bool wall_run = false;
    for (int32_t row = 0; row < text->count; row++) {
        const TextLine *line = &text->lines[row];
        for (int32_t column = 0; column < line->length; column += pitch) {
            const uint8_t symbol = line->symbols[column];
            if (line_at(line, column + 1) != ' ' || line_at(line, column + pitch - 1) != ' ') {
                return false;
            }
            blank |= symbol == ' ';
            wall_run |= symbol != ' ' && symbol == line_at(line, column + pitch);
        }
    }
    return blank && wall_run;
}

static void keep_columns(TextLine *line, int32_t pitch)
{
    line->length = (line->length + pitch - 1) / pitch;
    for (int32_t column = 0; column < line->length; column++) {
        line->symbols[column] = line->symbols[pitch * column];
    }
}

static Separation remove_spaces(MazeText *text)
{
    const int32_t pitch = has_blank_squares(text, 2) ? 2 : 3;
    const bool by_columns = !text_holds(text, '0') && has_blank_squares(text, pitch);
    /* With no other floor in sight, as in "S E", the spaces are the floor. */
    const bool by_words = !by_columns && has_drawn_floor(text);
    for (int32_t row = 0; row < text->count; row++) {
        if (by_columns) {
            keep_columns(&text->lines[row], pitch);
        } else if (by_words) {
            split_words(&text->lines[row]);
        }
    }
    return by_columns || by_words ? SQUARES_SPACED : SQUARES_JOINED;
}

bool separators_remove(MazeText *text, Separation *separation, Failure *failure)
{
    static const char SEPARATORS[] = ";,\t";
    const char *separator = SEPARATORS;
    while (*separator != '\0' && !text_holds(text, (uint8_t)*separator)) {
        separator++;
    }
    const bool spaced_numbers =
        *separator == '\t' && text_holds(text, '0') && text_holds(text, ' ') && is_spaced(text);
    if (*separator == '\0' || spaced_numbers) {
        *separation = is_spaced(text) ? remove_spaces(text) : SQUARES_JOINED;
        return true;
    }
    *separation = SQUARES_IN_CELLS;
    for (int32_t row = 0; row < text->count; row++) {
        if (!split_cells(text, &text->lines[row], (uint8_t)*separator, failure)) {
            return false;
        }
    }
    return true;
}
