/* Squares may be joined, or set apart by spaces, tabs, commas or semicolons. Between those, a number may be
 * written as 1.0 or 1.000E+00, and an empty cell is a space. */
#include "formats/maze/reader.h"

enum { TELLING_SYMBOLS = 8 };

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
            return FAIL_AT(
                text, line->number, failure,
                "cell %d holds more than one character; between %s each cell is one square" OTHER_LINES,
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

/* The longest run of like symbols, if all stand `pitch` apart and spaces serve as floor too; else 0. */
static int32_t longest_spaced_run(const MazeText *text, int32_t pitch)
{
    bool blank = false;
    int32_t longest = 0;
    for (int32_t row = 0; row < text->count; row++) {
        const TextLine *line = &text->lines[row];
        for (int32_t column = 0, run = 0; column < line->length; column += pitch) {
            const uint8_t symbol = line->symbols[column];
            if (line_at(line, column + 1) != ' ' || line_at(line, column + pitch - 1) != ' ') {
                return 0;
            }
            blank |= symbol == ' ';
            run = column > 0 && symbol != ' ' && symbol == line->symbols[column - pitch] ? run + 1 : 1;
            longest = run > longest ? run : longest;
        }
    }
    return blank ? longest : 0;
}

static void keep_columns(TextLine *line, int32_t pitch)
{
    line->length = (line->length + pitch - 1) / pitch;
    for (int32_t column = 0; column < line->length; column++) {
        line->symbols[column] = line->symbols[pitch * column];
    }
}

/* Whether something besides spaces could be floor: a digit, a dot, a dash, or a second kind of square. */
static bool has_drawn_floor(const Reader *reader)
{
    int32_t kinds = 0;
    for (int32_t i = 0; i < SYMBOL_COUNT; i++) {
        const uint8_t symbol = (uint8_t)i;
        if (reader->counts[symbol] > 0 && symbol != ' ' && !reader_is_mark(reader, symbol) &&
            (++kinds > 1 || symbol_is_in(symbol, "0123456789.-"))) {
            return true;
        }
    }
    return false;
}

/* Three walls in a row show that the spaces between them are no squares. So do two, unless there is little
 * else. */
static void remove_spaces(Reader *reader)
{
    MazeText *text = &reader->text;
    const int32_t pitch = longest_spaced_run(text, 2) > 1 ? 2 : 3;
    const int32_t run =
        reader->counts['0'] > 0 && !reader->walls.has['0'] ? 0 : longest_spaced_run(text, pitch);
    int32_t symbols = 0;
    for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        symbols += symbol == ' ' ? 0 : reader->counts[symbol];
    }
    const bool is_drawn = has_drawn_floor(reader);
    const bool is_clear = run > 2 || (run == 2 && (is_drawn || symbols >= TELLING_SYMBOLS));
    const bool by_columns = is_clear || (run == 2 && reader->said.first_line == 0);
    const bool by_words = !by_columns && is_drawn;
    reader->seen.spacing_is_unclear = !is_drawn && !is_clear && (run > 0 || longest_spaced_run(text, 2) > 0);
    reader->separation = by_columns || by_words ? SQUARES_SPACED : SQUARES_JOINED;
    for (int32_t row = 0; row < text->count; row++) {
        if (by_columns) {
            keep_columns(&text->lines[row], pitch);
        } else if (by_words) {
            split_words(&text->lines[row]);
        }
    }
}

bool separators_remove(Reader *reader)
{
    MazeText *text = &reader->text;
    const int32_t *counts = reader->counts;
    legend_tally(reader);
    const uint8_t separator = counts[';'] > 0 ? ';' : counts[','] > 0 ? ',' : '\t';
    const bool has_cells = counts[separator] > 0;
    const bool spaced_numbers = separator == '\t' && counts['0'] > 0 && counts[' '] > 0;
    if ((!has_cells || spaced_numbers) && is_spaced(text)) {
        remove_spaces(reader);
    } else if (has_cells) {
        reader->separation = SQUARES_IN_CELLS;
        for (int32_t row = 0; row < text->count; row++) {
            if (!split_cells(text, &text->lines[row], separator, reader->failure)) {
                return false;
            }
        }
    }
    if (reader->separation != SQUARES_JOINED) {
        legend_tally(reader);
    }
    return true;
}
