/* Squares may be joined, or set apart by spaces, tabs, commas or semicolons. Between those, a number may be
 * written as 1.0 or 1.000E+00, and an empty cell is a space. */
#include "toolkit/read/reader.h"

enum { TELLING_SYMBOLS = 16 };

/* Between spaces, no cell is empty. */
static bool split_cells(const MazeReader *reader, TextLine *line, char separator)
{
    const char *padding = separator == '\t' ? " " : " \t";
    int32_t count = 0;
    for (const char *at = line->symbols + strspn(line->symbols, padding); *at != '\0';
         at += strspn(at, padding)) {
        const char square = (char)(*at == separator ? ' ' : *at);
        at += *at == separator ? 0 : symbols_square_size(at);
        at += strspn(at, padding);
        if (separator != ' ' && *at != '\0' && *at++ != separator) {
            return REFUSE_LINES(
                reader, line->number,
                "cell %d holds more than one character, but between %s each cell is one square", count + 1,
                separator == '\t'  ? "tabs"
                : separator == ',' ? "commas"
                                   : "semicolons");
        }
        line->symbols[count++] = square;
    }
    line->symbols[count] = '\0';
    line->length = count;
    return true;
}

/* Where a square is several characters wide, its mark may stand in any of them. */
static void keep_columns(const MazeReader *reader, TextLine *line, int32_t pitch)
{
    for (int32_t column = 0; column < line->length; column++) {
        if (column % pitch == 0 || legend_is_mark(reader, line_at(line, column))) {
            line->symbols[column / pitch] = line->symbols[column];
        }
    }
    line->length = (line->length + pitch - 1) / pitch;
    line->symbols[line->length] = '\0';
}

bool separators_are_everywhere(const MazeText *text)
{
    bool apart = true;
    FOR_LINES (line, text) {
        for (const char *at = line->symbols + line_indent(line); apart && *at != '\0';
             at += strspn(at, SPACING)) {
            at += symbols_square_size(at);
            apart = strchr(SPACING, *at) != NULL;
        }
    }
    return apart;
}

/* The longest run of like symbols, if all stand `pitch` apart; else -1. It counts as 0 unless spaces serve as
 * floor too. */
static int32_t longest_spaced_run(const MazeText *text, int32_t pitch)
{
    bool has_blank = false;
    int32_t longest = 0;
    FOR_LINES (line, text) {
        for (int32_t column = 0, run = 0; column < line->length; column += pitch) {
            const uint8_t symbol = line_at(line, column);
            if (line_at(line, column + 1) != ' ' || line_at(line, column + pitch - 1) != ' ') {
                return -1;
            }
            has_blank |= symbol == ' ';
            run = column > 0 && symbol != ' ' && symbol == line_at(line, column - pitch) ? run + 1 : 1;
            longest = max_int(longest, run);
        }
    }
    return has_blank ? longest : 0;
}

/* Where no two squares touch, the spaces between them are no squares if two walls are neighbours then, or if
 * something else can be floor: a digit, a dot, a dash, or a second kind of square. Gives the pitch, or 0. */
static int32_t find_pitch(MazeReader *reader)
{
    int32_t kinds = 0;
    int32_t symbols = 0;
    for (int32_t i = '!'; i < SYMBOL_COUNT; i++) {
        symbols += reader->counts[i];
        kinds += reader->counts[i] > 0 && !legend_is_mark(reader, (uint8_t)i)
                     ? 1 + symbol_is_in(i, DIGITS ".-")
                     : 0;
    }
    const int32_t by_twos = longest_spaced_run(&reader->text, 2);
    const int32_t by_threes = longest_spaced_run(&reader->text, 3);
    const bool has_zeroes =
        reader->counts['0'] > 0 && (reader->meanings['0'] != MEANS_WALL || reader->counts['1'] > 0);
    const int32_t pitch = has_zeroes ? 0 : by_twos > 1 ? 2 : by_threes > 1 ? 3 : 0;
    const bool is_clear = pitch > 0 ? symbols >= TELLING_SYMBOLS : by_twos < 0 && by_threes < 0 && kinds <= 1;
    reader->seen.pitch = is_clear ? 0 : pitch == 3 || (by_twos < 0 && by_threes >= 0) ? 3 : 2;
    reader->separator = pitch > 0 || kinds > 1 ? ' ' : '\0';
    return pitch;
}

/* Tabs among spaced digits are only more spacing. */
static char find_delimiter(const MazeReader *reader)
{
    const int32_t *counts = reader->counts;
    const bool has_tabs =
        counts['\t'] > 0 && !(counts['0'] > 0 && counts[' '] > 0 && separators_are_everywhere(&reader->text));
    return (char)(counts[';'] > 0 ? ';' : counts[','] > 0 ? ',' : has_tabs ? '\t' : '\0');
}

bool separators_remove(MazeReader *reader)
{
    const MazeText *text = &reader->text;
    int32_t pitch = reader->said.pitch;
    legend_tally(reader);
    reader->separator = (char)(pitch == 0 ? find_delimiter(reader) : pitch > 1 ? ' ' : '\0');
    if (pitch == 0 && reader->separator == '\0' && separators_are_everywhere(text)) {
        pitch = find_pitch(reader);
    }
    if (reader->separator == '\0') {
        return true;
    }
    FOR_LINES (line, text) {
        if (pitch > 0) {
            keep_columns(reader, line, pitch);
        } else if (!split_cells(reader, line, reader->separator)) {
            return false;
        }
    }
    legend_tally(reader);
    return true;
}
