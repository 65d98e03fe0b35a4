/* Character grids and matrices: a line to a row, a symbol to a square. Rows have one length, except that
 * where spaces are the floor, those at a row's end may have been trimmed. */
#include "toolkit/read/reader.h"

enum { FEWEST_ROWS_OF_A_MAZE = 3, SQUARES_A_GAP = 7 };

bool squares_create(MazeReader *reader, int32_t rows, int32_t columns)
{
    Maze *maze = &reader->file->maze;
    if (rows < 1 || columns < 1 || rows > GRID_MAX_SIDE || columns > GRID_MAX_SIDE) {
        return REFUSE(&reader->text, 0, "is %d by %d squares; each side must be 1 to %d", rows, columns,
                      GRID_MAX_SIDE);
    }
    const Tile blank = maze->in_rooms || reader->meanings[' '] == MEANS_WALL ? TILE_WALL : TILE_FLOOR;
    return grid_create(&maze->grid, rows, columns, blank) || FAIL_NO_MEMORY(reader->text.failure);
}

/* Which lines or columns would leave the unknown symbol out of the maze, if any would. */
static Message advise_bounds(const MazeReader *reader, const TextLine *line, int32_t column)
{
    const MazeText *text = &reader->text;
    const int32_t prefix = body_find_prefix(reader);
    if (reader->margins.indent + column < prefix) {
        return message_of("; if the rows begin after it, --indent %d", prefix);
    }
    return line == text->top && line < text->bottom && reader->list.open == NULL &&
                   !symbol_is_in(line->symbols[column], line[1].symbols)
               ? message_of("; if the line is a title, --lines %d-%d", line[1].number, text->bottom->number)
               : body_advise_lines(reader);
}

static bool read_marks(MazeReader *reader, const TextLine *line, Cell first)
{
    for (int32_t column = 0; column < line->length; column++) {
        const uint8_t symbol = line_at(line, column);
        const Cell square = {first.row, first.column + column};
        grid_set(&reader->file->maze.grid, square,
                 reader->meanings[symbol] == MEANS_WALL ? TILE_WALL : TILE_FLOOR);
        if (legend_is_mark(reader, symbol) && !ends_add_mark(reader, symbol, square)) {
            return false;
        }
        if (reader->meanings[symbol] == MEANS_NOTHING) {
            return REFUSE(&reader->text, line->number, "square %d is %s, which could be wall or floor; %s%s",
                          column + 1, text_quote(&reader->text, symbol).text,
                          legend_advise(reader, symbol).text, advise_bounds(reader, line, column).text);
        }
    }
    return true;
}

/* Walls fall too irregularly for a branch to be predicted, so the inner loop has none. */
bool squares_fill(MazeReader *reader, Cell corner)
{
    _Static_assert((int)MEANS_FLOOR == TILE_FLOOR && (int)MEANS_WALL == TILE_WALL,
                   "these meanings are tiles");
    Grid *grid = &reader->file->maze.grid;
    FOR_LINES (line, &reader->text) {
        const uint8_t *symbols = (const uint8_t *)line->symbols;
        uint8_t *tiles = &grid->tiles[grid_index(grid, corner)];
        uint8_t seen = MEANS_FLOOR;
#pragma GCC unroll 8
        for (size_t column = 0, length = (size_t)line->length; column < length; column++) {
            seen |= tiles[column] = reader->meanings[symbols[column]];
        }
        if (seen > MEANS_WALL && !read_marks(reader, line, corner)) {
            return false;
        }
        corner.row++;
    }
    return true;
}

static bool is_wall(const MazeReader *reader, const TextLine *line, int32_t column)
{
    return reader->meanings[line_at(line, column)] == MEANS_WALL;
}

/* Whether the top row begins and ends in a wall, and so do most of `rows` rows begin. */
static bool has_left_border(const MazeReader *reader, int32_t rows)
{
    const TextLine *top = reader->text.top;
    int32_t walls = 0;
    FOR_LINES (line, &reader->text) {
        walls += is_wall(reader, line, 0);
    }
    return is_wall(reader, top, 0) && is_wall(reader, top, top->length - 1) && walls * 3 >= rows * 2;
}

/* Where floor is blank, a blank line is a row whose spaces were trimmed, unless it would break a wall.
 * --lines says that it is one even then, but cannot mean that of double spacing within a frame. */
static bool blank_lines_are_rows(const MazeReader *reader, bool is_framed)
{
    const bool is_double = body_is_double_spaced(reader);
    const bool has_wall = has_left_border(reader, text_rows(&reader->text) / (1 + is_double));
    return reader->blank_is_square &&
           (reader->said.first_line > 0 ? !(is_double && is_framed && has_wall) : !is_double && !has_wall);
}

/* Any other is double spacing, a slip, or the end of a first maze. A list has none. */
static bool settle_blank_lines(MazeReader *reader)
{
    MazeText *text = &reader->text;
    const TextLine *blank = text->top;
    while (blank <= text->bottom && (reader->blank_is_square ? blank->width : blank->length) > 0) {
        blank++;
    }
    const bool is_framed =
        line_is_border(reader, text->top, false) && line_is_border(reader, text->bottom, false);
    if (blank > text->bottom || reader->list.open != NULL || blank_lines_are_rows(reader, is_framed)) {
        return true;
    }
    const int32_t fewer_rows = min_int((int32_t)(blank - text->top), (int32_t)(text->bottom - blank));
    const bool is_slip =
        !reader->blank_is_square &&
        (fewer_rows < FEWEST_ROWS_OF_A_MAZE || (is_framed && !line_is_border(reader, blank - 1, false)));
    if (reader->said.first_line == 0 && !is_slip && !body_is_double_spaced(reader)) {
        return REFUSE(text, blank->number,
                      "a blank line splits the maze, and a file holds one maze; give --lines %d-%d for the "
                      "first, or --lines %d-%d if %s",
                      text->top->number, blank[-1].number, text->top->number, text->bottom->number,
                      reader->blank_is_square ? "the line is a row of floor, or else remove it"
                                              : "it is all one");
    }
    text_drop_blanks(text, reader->blank_is_square);
    return true;
}

static void measure_edge(MazeReader *reader, int32_t rows, int32_t columns)
{
    const MazeText *text = &reader->text;
    int32_t walls = 0;
    reader->edge_length = 2 * (rows + columns);
    for (int32_t i = 0; i < reader->edge_length; i++) {
        const uint8_t symbol = i / 2 < rows ? line_at(&text->top[i / 2], i % 2 * (columns - 1))
                                            : line_at(i % 2 == 0 ? text->top : text->bottom, i / 2 - rows);
        reader->on_edge[symbol]++;
        walls += reader->meanings[symbol] == MEANS_WALL;
    }
    reader->has_border = walls * 3 >= reader->edge_length * 2;
    reader->is_closed = min_int(rows, columns) >= FEWEST_ROWS_OF_A_MAZE &&
                        reader->edge_length - walls <= reader->edge_length / SQUARES_A_GAP &&
                        is_wall(reader, text->top, 0) && is_wall(reader, text->top, columns - 1) &&
                        is_wall(reader, text->bottom, 0) && is_wall(reader, text->bottom, columns - 1);
}

/* Margins are floor where floor is blank and nothing else shows the edge: no border, and no size that fits.
 */
static bool margins_are_floor(const MazeReader *reader, int32_t rows, int32_t columns)
{
    const bool has_border = reader->said.first_line > 0 ? reader->is_closed : reader->has_border;
    return reader->blank_is_square && reader->meanings[' '] == MEANS_FLOOR && !has_border &&
           !(reader->size.count == 2 && body_size_fits(reader, rows, columns));
}

/* Spaces that end every line mean nothing, unless a blank row, a size or --indent shows that they are meant.
 */
static bool lay_out(MazeReader *reader, int32_t rows, int32_t columns)
{
    Margins floor = margins_are_floor(reader, rows, columns) ? reader->margins : (Margins){0};
    if (reader->separator != '\0') {
        floor = reader->said.first_line > 0 ? (Margins){.above = floor.above, .below = floor.below}
                                            : (Margins){0};
    }
    const bool has_width =
        floor.above + floor.below > 0 || reader->size.count == 2 || reader->said.first_column > 0;
    const int32_t width = has_width ? floor.width - max_int(0, reader->said.first_column - 1) : 0;
    const Cell corner = {floor.above, reader->has_border ? 0 : floor.left};
    reader->seen.drops_spaces = !has_width && reader->margins.width - reader->margins.indent > columns;
    reader->file->first_line -= floor.above;
    reader->file->last_line += floor.below;
    return squares_create(reader, floor.above + rows + floor.below,
                          max_int(corner.column + columns, width)) &&
           squares_fill(reader, corner);
}

bool squares_read(MazeReader *reader)
{
    const MazeText *text = &reader->text;
    if (!separators_remove(reader)) {
        return false;
    }
    legend_deduce(reader);
    if (!settle_blank_lines(reader)) {
        return false;
    }
    FOR_LINES (line, text) {
        if (line->length != text->top->length && !reader->blank_is_square) {
            return REFUSE(text, line->number, "this row has %d squares, but the row on line %d has %d%s",
                          line->length, text->top->number, text->top->length, body_advise_lines(reader).text);
        }
    }
    measure_edge(reader, text_rows(text), text_columns(text));
    return lay_out(reader, text_rows(text), text_columns(text));
}
