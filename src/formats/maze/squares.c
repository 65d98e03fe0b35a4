/* Character grids and matrices: a line to a row, a symbol to a square. Rows have one length, except that
 * where spaces are the floor, those at a row's end may have been trimmed. */
#include "base/array.h"
#include "formats/maze/reader.h"

enum { FEWEST_ROWS_OF_A_MAZE = 3 };

bool squares_create(Reader *reader, int32_t rows, int32_t columns)
{
    if (rows < 1 || columns < 1 || rows > GRID_MAX_SIDE || columns > GRID_MAX_SIDE) {
        return FAIL(reader->failure, "%.200s is %d by %d squares; each side must be 1 to %d",
                    reader->text.name, rows, columns, GRID_MAX_SIDE);
    }
    const Tile blank = reader->meanings[' '] == MEANS_WALL ? TILE_WALL : TILE_FLOOR;
    return grid_create(&reader->file->maze.grid, rows, columns, blank) || FAIL_NO_MEMORY(reader->failure);
}

static bool read_marks(Reader *reader, const TextLine *line, Cell first)
{
    for (int32_t column = 0; column < line->length; column++) {
        const uint8_t symbol = line->symbols[column];
        if (reader_is_mark(reader, symbol) &&
            !ends_add_mark(reader, symbol, (Cell){first.row, first.column + column})) {
            return false;
        }
        if (reader->meanings[symbol] == MEANS_NOTHING) {
            const Message advice =
                line == reader->text.lines && reader->text.count > 1 && !line_holds(line + 1, symbol)
                    ? message_of("; remove the line if it is a title, or give --lines %d-%d", line[1].number,
                                 reader->text.lines[reader->text.count - 1].number)
                    : body_advise_lines(reader);
            return FAIL_AT(&reader->text, line->number, reader->failure,
                           "square %d is %s, which could be wall or floor; %s%s", column + 1,
                           text_quote(&reader->text, symbol).text, legend_advise(reader, symbol).text,
                           advice.text);
        }
    }
    return true;
}

/* Walls fall too irregularly for a branch to be predicted, so the inner loop has none. */
bool squares_fill(Reader *reader, Cell corner)
{
    Grid *grid = &reader->file->maze.grid;
    for (int32_t row = 0; row < reader->text.count; row++, corner.row++) {
        const TextLine line = reader->text.lines[row];
        uint8_t *tiles = &grid->tiles[grid_index(grid, corner)];
        uint8_t seen = MEANS_FLOOR;
        for (int32_t column = 0; column < line.length; column++) {
            const uint8_t meaning = reader->meanings[line.symbols[column]];
            tiles[column] = meaning == MEANS_WALL ? TILE_WALL : TILE_FLOOR;
            seen |= meaning;
        }
        if (seen > MEANS_WALL && !read_marks(reader, &reader->text.lines[row], corner)) {
            return false;
        }
    }
    return true;
}

/* Whether the top row begins and ends in a wall, and so do most of `rows` rows begin. */
static bool has_left_border(const Reader *reader, int32_t rows)
{
    const TextLine *top = reader->text.lines;
    int32_t walls = 0;
    for (int32_t row = 0; row < reader->text.count; row++) {
        walls += reader->meanings[line_at(&top[row], 0)] == MEANS_WALL;
    }
    return reader->meanings[top->symbols[0]] == MEANS_WALL &&
           reader->meanings[top->symbols[top->length - 1]] == MEANS_WALL && walls * 3 >= rows * 2;
}

/* A blank line is double spacing, a row whose spaces were trimmed, a slip, or the end of a first maze. */
static bool settle_blank_lines(Reader *reader)
{
    MazeText *text = &reader->text;
    const bool is_told = reader->said.first_line > 0;
    if (text_is_double_spaced(text)) {
        reader->seen.blank_lines_dropped =
            reader->blank_is_square && !has_left_border(reader, (text->count + 1) / 2);
        if (!is_told || !reader->seen.blank_lines_dropped) {
            text_undouble(text);
        }
    }
    int32_t height = 0;
    while (height < text->count &&
           text->lines[height].length + (reader->blank_is_square ? text->lines[height].trimmed : 0) > 0) {
        height++;
    }
    if (height == text->count || (reader->blank_is_square && !has_left_border(reader, text->count))) {
        return true;
    }
    const TextLine above = text->lines[height - 1];
    text_drop_blanks(text);
    const bool is_within_border = line_is_border(reader, text->lines) &&
                                  line_is_border(reader, &text->lines[text->count - 1]) &&
                                  !line_is_border(reader, &above);
    const bool is_small = min_int(height, text->count - height) < FEWEST_ROWS_OF_A_MAZE;
    reader->seen.blank_lines_dropped = !is_within_border;
    return is_told || is_within_border || (is_small && !reader->blank_is_square) ||
           FAIL_AT(text, above.number + 1, reader->failure,
                   "a blank line splits the maze, and a file holds one maze; give --lines %d-%d for the "
                   "first, or --lines %d-%d if it is all one",
                   text->lines[0].number, above.number, text->lines[0].number, reader->file->last_line);
}

/* Gives the longest row's length, and looks at the edge. */
static bool measure(Reader *reader, int32_t *columns)
{
    const MazeText *text = &reader->text;
    const TextLine *top = text->lines;
    for (const TextLine *line = top; line < top + text->count; line++) {
        if (line->length != top->length && !reader->blank_is_square) {
            return FAIL_AT(text, line->number, reader->failure,
                           "this row has %d squares, but the row on line %d has %d%s", line->length,
                           top->number, top->length, body_advise_lines(reader).text);
        }
        *columns = max_int(*columns, line->length);
    }
    for (int32_t row = 0; row < text->count; row++) {
        reader->on_edge[line_at(&top[row], 0)]++;
        reader->on_edge[line_at(&top[row], *columns - 1)]++;
    }
    for (int32_t column = 0; column < *columns; column++) {
        reader->on_edge[line_at(top, column)]++;
        reader->on_edge[line_at(&top[text->count - 1], column)]++;
    }
    int32_t walls = 0;
    for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        walls += reader->meanings[symbol] == MEANS_WALL ? reader->on_edge[symbol] : 0;
    }
    reader->edge_length = 2 * (text->count + *columns);
    reader->has_border = walls * 3 >= reader->edge_length * 2;
    return true;
}

/* Spaces that end every line mean nothing, unless a blank row of the same width, or the stated size, shows
 * that they are meant. */
static bool lay_out(Reader *reader)
{
    const int32_t rows = reader->text.count;
    int32_t columns = 0;
    if (!measure(reader, &columns)) {
        return false;
    }
    const Margins *margins = &reader->margins;
    const bool is_stated = reader->size_count == 2;
    const bool has_rows = margins->above + margins->below > 0;
    if (!reader->blank_is_square || reader->meanings[' '] != MEANS_FLOOR || reader->has_border ||
        (is_stated && body_size_fits(reader, rows, columns))) {
        return squares_create(reader, rows, columns) && squares_fill(reader, (Cell){0, 0});
    }
    const bool is_joined = reader->separation == SQUARES_JOINED;
    if (!is_joined && reader->said.first_line == 0 &&
        (reader->separation == SQUARES_IN_CELLS ? margins->has_empty_cells : has_rows)) {
        return FAIL(reader->failure,
                    "%.200s could be read two ways: an empty outer row or column may be floor or a margin; "
                    "for floor put a '.' in it, and for a margin give --lines %d-%d",
                    reader->text.name, reader->file->first_line, reader->file->last_line);
    }
    const Cell corner = {margins->above, is_joined ? margins->left : 0};
    reader->seen.indent_is_floor = corner.column > 0 && !is_stated;
    columns = max_int(corner.column + columns, is_joined && (is_stated || has_rows) ? margins->width : 0);
    return squares_create(reader, margins->above + rows + margins->below, columns) &&
           squares_fill(reader, corner);
}

bool squares_read(Reader *reader)
{
    return separators_remove(reader) && legend_deduce(reader) && settle_blank_lines(reader) &&
           lay_out(reader);
}

bool squares_read_exact(Reader *reader)
{
    for (int32_t row = 0; reader->separation == SQUARES_JOINED && row < reader->text.count; row++) {
        reader->text.lines[row].length += reader->text.lines[row].trimmed;
    }
    legend_tally(reader);
    return legend_deduce(reader) && lay_out(reader);
}
