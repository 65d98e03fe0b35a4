/* Character grids and matrices: a line to a row, a symbol to a square. Rows have one length, except that
 * where spaces are the floor, those at a row's end may have been trimmed. */
#include "toolkit/read/reader.h"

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

/* Where floor is blank, an empty line is a row whose spaces were trimmed, unless every other line is one.
 * --lines says that they are rows even then, but cannot mean that within a frame. A list has none. */
static void drop_blank_lines(MazeReader *reader)
{
    MazeText *text = &reader->text;
    const bool is_framed =
        line_is_border(reader, text->top, false) && line_is_border(reader, text->bottom, false);
    const bool is_spacing = reader->seen.is_double_spaced && (reader->said.first_line == 0 || is_framed);
    if (reader->list.open == NULL && (is_spacing || !reader->blank_is_square)) {
        text_drop_blanks(text, reader->blank_is_square);
    }
}

/* Where floor is drawn, a blank line within one closed border can be neither a row nor the end of a maze. */
static bool blank_lines_are_slips(const MazeReader *reader)
{
    const MazeText *text = &reader->text;
    bool are_slips =
        reader->is_closed && !reader->blank_is_square && line_is_border(reader, text->top, false);
    for (const TextLine *line = text->top + 1; are_slips && line + 1 < text->bottom; line++) {
        are_slips = line[1].number == line->number + 1 ||
                    !(line_is_border(reader, line, false) || line_is_border(reader, line + 1, false));
    }
    return are_slips;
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
           squares_fill(reader, (Cell){above, 0});
}

/* With no walls, dashes or zeroes may be them. Then spaces are the floor, and may have been trimmed. */
static bool refuse_ragged(const MazeReader *reader, const TextLine *line)
{
    const TextLine *top = reader->text.top;
    const char *wall = reader->counts['0'] > reader->counts['-'] ? "0" : "-";
    if (DOUBT(reader, DOUBT_LINES, line->number, "this row has %d squares, but the row on line %d has %d",
              line->length, top->number, top->length) &&
        reader->said.walls == NULL && reader->counts[(uint8_t)*wall] > legend_count(reader, MEANS_WALL)) {
        doubts_offer(reader, label_of("'%s' is wall", wall).text, (MazeReading){.walls = wall});
    }
    return false;
}

bool squares_read(MazeReader *reader)
{
    const MazeText *text = &reader->text;
    const int32_t *counts = reader->counts;
    if (!separators_remove(reader)) {
        return false;
    }
    legend_notice_games(reader);
    const int32_t blanks = reader->meanings[' '] == MEANS_FLOOR ? counts[' '] : 0;
    const int32_t drawn = legend_count(reader, MEANS_FLOOR) + legend_count(reader, MEANS_SPARE) - blanks;
    reader->blank_is_square =
        (counts['0'] == 0 || reader->meanings['0'] == MEANS_WALL) && counts[' '] >= drawn;
    reader->file->family = counts['0'] + counts['1'] > 0 ? FAMILY_MATRIX : FAMILY_GRID;
    drop_blank_lines(reader);
    tally_edge(reader, text_rows(text), text_columns(text));
    legend_settle(reader);
    if (!blank_lines_are_slips(reader)) {
        doubts_check_blank_line(reader);
    }
    FOR_LINES (line, text) {
        if (line->length != text->top->length && !reader->blank_is_square) {
            return refuse_ragged(reader, line);
        }
    }
    return lay_out(reader, text_rows(text), text_columns(text));
}
