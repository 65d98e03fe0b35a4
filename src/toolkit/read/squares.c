/* Character grids and matrices: a line to a row, a symbol to a square. Rows have one length, except that
 * where spaces are the floor, those at a row's end may have been trimmed. Squares may be joined, or set
 * apart by spaces, tabs, commas or semicolons. Between those, a number may be written as 1.0 or 1.000E+00,
 * and an empty cell is a space. */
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
            return DOUBT(reader, DOUBT_LINES, line->number,
                         "cell %d holds more than one character, but each cell is one square", count + 1);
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

bool squares_stand_apart(const MazeText *text)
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

/* Then no square is blank. */
static bool is_matrix(const MazeReader *reader)
{
    return reader->counts['0'] > 0 && (reader->meanings['0'] != MEANS_WALL || reader->counts['1'] > 0);
}

/* Where no two squares touch, the spaces between them are no squares if two walls are neighbours then, or if
 * something else can be floor: a digit, a dot, a dash, or a second kind of square. One square to a row leaves
 * spaces nothing to part. Gives the pitch, or 0. */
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
    const int32_t pitch = is_matrix(reader) ? 0 : by_twos > 1 ? 2 : by_threes > 1 ? 3 : 0;
    const bool is_clear = pitch > 0 ? symbols >= TELLING_SYMBOLS : by_twos < 0 && by_threes < 0 && kinds <= 1;
    reader->seen.pitch_is_unclear = !is_clear && text_columns(&reader->text) > 1;
    reader->separator = pitch > 0 || (kinds > 1 && symbols > text_rows(&reader->text)) ? ' ' : '\0';
    return pitch;
}

/* Rewrites each line as one symbol a square, and leaves those tallied. */
static bool remove_separators(MazeReader *reader)
{
    const MazeText *text = &reader->text;
    const int32_t *counts = reader->counts;
    int32_t pitch = reader->said.pitch;
    legend_tally(reader);
    /* Tabs among spaced digits are only more spacing. */
    const bool has_tabs =
        counts['\t'] > 0 && !(is_matrix(reader) && counts[' '] > 0 && squares_stand_apart(text));
    const int delimiter = counts[';'] > 0 ? ';' : counts[','] > 0 ? ',' : has_tabs ? '\t' : '\0';
    reader->separator = (char)(pitch == 0 ? delimiter : pitch > 1 ? ' ' : '\0');
    if (pitch == 0 && reader->separator == '\0' && squares_stand_apart(text)) {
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

bool squares_create(MazeReader *reader, int32_t rows, int32_t columns)
{
    Maze *maze = &reader->file->maze;
    if (rows < 1 || columns < 1 || rows > GRID_MAX_SIDE || columns > GRID_MAX_SIDE) {
        return DOUBT(reader, DOUBT_FAULT, 0, "is %d by %d squares; each side must be 1 to %d", rows, columns,
                     GRID_MAX_SIDE);
    }
    const Tile blank = maze->in_rooms || reader->meanings[' '] == MEANS_WALL ? TILE_WALL : TILE_FLOOR;
    return grid_create(&maze->grid, rows, columns, blank) || FAIL_NO_MEMORY(reader->text.failure);
}

/* Walls fall too irregularly for a branch to be predicted, so only the rare marks take one. */
bool squares_fill(MazeReader *reader, int32_t row)
{
    Grid *grid = &reader->file->maze.grid;
    FOR_LINES (line, &reader->text) {
        const uint8_t *symbols = (const uint8_t *)line->symbols;
        uint8_t *tiles = &grid->tiles[grid_index(grid, (Cell){row, 0})];
        for (int32_t column = 0, length = line->length; column < length; column++) {
            const bool is_mark = legend_is_mark(reader, symbols[column]);
            tiles[column] = reader->meanings[symbols[column]] == MEANS_WALL ? TILE_WALL : TILE_FLOOR;
            if (is_mark && !ends_add_mark(reader, symbols[column], (Cell){row, column})) {
                return false;
            }
        }
        for (int32_t column = 0; reader->has_costs && column < line->length; column++) {
            if (legend_is_cost(reader, symbols[column]) &&
                !maze_set_cost(&reader->file->maze, (Cell){row, column}, symbols[column] - '0')) {
                return FAIL_NO_MEMORY(reader->text.failure);
            }
        }
        row++;
    }
    return true;
}

/* Where floor is blank, an empty line is a row whose spaces were trimmed, unless every other line is one.
 * --lines says that they are rows even then, but cannot mean that within a frame. A list has none. */
static void drop_blank_lines(MazeReader *reader)
{
    MazeText *text = &reader->text;
    const bool is_framed =
        line_is_border(reader, text->top, false) && line_is_border(reader, text->bottom, false);
    const bool is_spacing = reader->seen.is_double_spaced && (reader->said.first_line == 0 || is_framed);
    if (!reader->is_list && (is_spacing || !reader->blank_is_square)) {
        text_drop_blanks(text, reader->blank_is_square);
    }
}

static void tally_edge(MazeReader *reader, int32_t rows, int32_t columns)
{
    const MazeText *text = &reader->text;
    reader->edge_length = 2 * (rows + columns);
    for (int32_t i = 0; i < reader->edge_length; i++) {
        reader->on_edge[i / 2 < rows ? line_at(&text->top[i / 2], i % 2 * (columns - 1))
                                     : line_at(i % 2 == 0 ? text->top : text->bottom, i / 2 - rows)]++;
    }
}

/* Blanks around the rows are floor only where floor is blank, no wall closes the maze, and something says so:
 * --lines for whole lines; and for the spaces that end every line, such a line, a size or --indent. */
static bool lay_out(MazeReader *reader, int32_t rows, int32_t columns)
{
    const Margins *margins = &reader->margins;
    const bool has_size = reader->size.count == 2;
    const bool is_open = reader->blank_is_square && reader->meanings[' '] == MEANS_FLOOR &&
                         !reader->is_closed && !(has_size && body_size_fits(reader, rows, columns));
    const int32_t above = is_open && reader->said.first_line > 0 ? margins->above : 0;
    const int32_t below = is_open && reader->said.first_line > 0 ? margins->below : 0;
    const bool has_width = above + below > 0 || has_size || reader->said.first_column > 0;
    const int32_t width = margins->width - margins->indent;
    reader->seen.drops_spaces = !has_width && width > columns;
    reader->file->first_line -= above;
    reader->file->last_line += below;
    return squares_create(reader, above + rows + below,
                          is_open && has_width && reader->separator == '\0' ? max_int(columns, width)
                                                                            : columns) &&
           squares_fill(reader, above);
}

bool squares_read(MazeReader *reader)
{
    const MazeText *text = &reader->text;
    const int32_t *counts = reader->counts;
    if (!remove_separators(reader)) {
        return false;
    }
    legend_notice_games(reader);
    legend_notice_costs(reader);
    const int32_t blanks = reader->meanings[' '] == MEANS_FLOOR ? counts[' '] : 0;
    const int32_t drawn = legend_count(reader, MEANS_FLOOR) + legend_count(reader, MEANS_SPARE) - blanks;
    reader->blank_is_square =
        (counts['0'] == 0 || reader->meanings['0'] == MEANS_WALL) && counts[' '] >= drawn;
    reader->file->family = counts['0'] + counts['1'] > 0 && !reader->has_costs ? FAMILY_MATRIX : FAMILY_GRID;
    drop_blank_lines(reader);
    tally_edge(reader, text_rows(text), text_columns(text));
    legend_settle(reader);
    doubts_check_blank_line(reader);
    FOR_LINES (line, text) {
        if (line->length != text->top->length && !reader->blank_is_square) {
            /* Dashes or zeroes may be the walls. Then spaces are the floor, and may have been trimmed. */
            const bool may_be_walls = reader->said.walls == NULL &&
                                      max_int(counts['0'], counts['-']) > legend_count(reader, MEANS_WALL);
            return DOUBT(reader, may_be_walls ? DOUBT_WALLS : DOUBT_LINES, line->number,
                         "this row has %d squares, but the row on line %d has %d", line->length,
                         text->top->number, text->top->length);
        }
    }
    return lay_out(reader, text_rows(text), text_columns(text));
}
