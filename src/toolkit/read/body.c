/* Cuts the maze out of its file. It may be indented, or numbered along its top and its left side as pandas
 * prints it. With --lines, nothing is a title, a size or a note. */
#include "toolkit/read/reader.h"

/* "0,1,2,3" could be a row in which 2 and 3 are marks. */
enum { FEWEST_LABELS = 2, FEWEST_LABELS_ALONE = 5 };

/* With two rows, the numbers 0 and 1 could as well be squares. */
static void drop_labels(MazeText *text)
{
    const char *at = text->top->symbols + line_indent(text->top);
    const int32_t first = *at == '1';
    const int32_t rows = (int32_t)(text->bottom - text->top);
    int32_t labels = 0;
    while (*at != '\0' && labels >= 0) {
        labels = symbols_take_number(&at) == first + labels ? labels + 1 : -1;
    }
    bool is_numbered = labels >= FEWEST_LABELS && rows > (labels > 2 ? 1 : 2) && line_indent(text->top) > 0;
    for (int32_t row = 1; is_numbered && row <= rows; row++) {
        at = text->top[row].symbols + line_indent(&text->top[row]);
        is_numbered = symbols_take_number(&at) == first + row - 1 && symbol_is_in(at[-1], SPACING);
    }
    for (TextLine *line = text->top + 1; is_numbered && line <= text->bottom; line++) {
        line_unindent(line, line_indent(line));
        line_unindent(line, (int32_t)strspn(line->symbols, DIGITS) + 1);
    }
    text->top += is_numbered || (labels >= FEWEST_LABELS_ALONE && rows > 0);
    text_trim(text);
}

/* Counts the blank lines from `line` on that hold spaces or separators, or that --lines takes in. */
static int32_t count_blank_rows(const MazeReader *reader, const TextLine *line, int32_t step)
{
    int32_t count = 0;
    for (; line->number > 0 && line->length == 0 && (reader->said.first_line > 0 || line->width > 0);
         line += step) {
        count++;
    }
    return count;
}

static void measure_margins(MazeReader *reader)
{
    const MazeText *text = &reader->text;
    Margins *margins = &reader->margins;
    Choices *seen = &reader->seen;
    margins->width = text->top->width;
    seen->may_be_double = text->top < text->bottom;
    FOR_LINES (line, text) {
        margins->width = line->width == margins->width ? margins->width : 0;
        seen->is_ragged |= line->length != text->top->length;
        seen->may_be_double &= (line->width == 0) == ((line - text->top) % 2 == 1);
        seen->blank_line = line->length == 0 && seen->blank_line == 0 ? line->number : seen->blank_line;
    }
    seen->is_ragged &= margins->width == 0 && !seen->may_be_double;
    seen->is_double_spaced =
        seen->may_be_double && text_rows(text) > 3; /* one is more likely a trimmed row */
    margins->above = count_blank_rows(reader, text->top - 1, -1);
    margins->below = count_blank_rows(reader, text->bottom + 1, 1);
}

/* A copy often begins at the first wall, and so loses that line's indent. It is put back only where the line
 * then fits exactly, and cannot be a row that merely begins further left. */
static void drop_indent(MazeReader *reader)
{
    const MazeText *text = &reader->text;
    const TextLine *top = text->top;
    reader->margins.indent = text_indentation(text);
    reader->margins.may_be_floor = reader->margins.indent > (int32_t)strspn(top->symbols, "\t");
    text_unindent(text, reader->margins.indent);
    MazeText rest = *text;
    rest.top++;
    text_trim(&rest);
    const bool is_picture =
        reader->margins.width > 0 && rest.top->symbols[0] != '\t'; /* as wide as all the rest */
    const int32_t lost = top < text->bottom && !is_picture ? text_indentation(&rest) : 0;
    const bool is_whole = (line_is_border(reader, top, true) && line_is_border(reader, text->bottom, true) &&
                           text->bottom->length == top->length + lost) ||
                          symbol_is_in('.', top->symbols) || line_art_matches(reader);
    reader->seen.has_lost_indent = lost > 0;
    reader->seen.indent_restored = lost > 0 && rest.top < rest.bottom &&
                                   symbol_is_in(rest.top->symbols[0], " \t") && is_whole &&
                                   top->length == text_columns(&rest) - lost;
    text_unindent(&rest, reader->seen.indent_restored ? lost : 0);
}

bool body_isolate(MazeReader *reader)
{
    MazeText *text = &reader->text;
    const bool is_told = reader->said.first_line > 0;
    text_unindent(text, max_int(0, reader->said.first_column - 1));
    text_trim(text);
    if (text->top > text->bottom) {
        reader->may_be_settled = is_told;
        return REFUSE(text, 0, "is empty%s", is_told ? " on those lines" : "");
    }
    const ptrdiff_t lines = text->bottom - text->top;
    if (!is_told) {
        title_drop_notes(reader);
    }
    drop_labels(text);
    if (!is_told && !title_drop_heading(reader)) {
        return false;
    }
    reader->file->has_other_lines = text->bottom - text->top < lines;
    reader->file->first_line = text->top->number;
    reader->file->last_line = text->bottom->number;
    measure_margins(reader);
    reader->margins.indent = reader->said.first_column - 1;
    if (reader->said.first_column == 0) {
        drop_indent(reader);
    }
    return true;
}

bool body_size_fits(const MazeReader *reader, int32_t rows, int32_t columns)
{
    const int32_t *sides = reader->size.sides;
    const bool is_one = reader->size.count == 1;
    return (sides[0] == rows && (is_one || sides[1] == columns)) ||
           (sides[0] == columns && (is_one || sides[1] == rows));
}

/* A size may be stated in either order, in squares or in rooms. Any other means a damaged file. */
void body_check_size(const MazeReader *reader)
{
    const MazeFile *file = reader->file;
    const Grid *grid = &file->maze.grid;
    const StatedSize *size = &reader->size;
    const bool has_rooms = grid->rows % 2 == 1 && grid->columns % 2 == 1;
    if (size->count > 0 && !body_size_fits(reader, grid->rows, grid->columns) &&
        !(has_rooms && body_size_fits(reader, grid->rows / 2, grid->columns / 2)) &&
        DOUBT(reader, DOUBT_LINES, size->line,
              "the size line says %d by %d, but the maze has %d rows and %d columns", size->sides[0],
              size->sides[size->count - 1], maze_place_rows(&file->maze), maze_place_columns(&file->maze))) {
        doubts_offer_lines(reader, "it is no size", file->first_line, file->last_line);
    }
}
