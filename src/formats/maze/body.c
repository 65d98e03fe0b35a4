/* Cuts the maze out of its file. It may be indented, fenced as in Markdown, or numbered along its top and its
 * left side as pandas prints it. With --lines, nothing is a title, a size or a note. */
#include "base/array.h"
#include "formats/maze/reader.h"

/* "0,1,2,3" could be a row in which 2 and 3 are marks. */
enum { FEWEST_LABELS = 2, FEWEST_LABELS_ALONE = 5 };

/* Moves past that number, if it stands by itself at or after `*column`. */
static bool take_label(const TextLine *line, int32_t *column, int32_t number)
{
    *column = line_skip_spacing(line, *column);
    return symbol_is_digit(line_at(line, *column)) && line_read_number(line, column) == number &&
           symbol_is_spacing(line_at(line, *column));
}

/* Tells whether the top line was labels. */
static bool drop_labels(TextLine *top, int32_t rows)
{
    const int32_t first = line_at(top, line_skip_spacing(top, 0)) == '1';
    int32_t labels = 0;
    for (int32_t column = 0; column < top->length; labels++) {
        if (rows == 0 || !take_label(top, &column, first + labels)) {
            return false;
        }
    }
    /* With two rows, the numbers 0 and 1 could as well be squares. */
    bool numbered =
        labels >= FEWEST_LABELS && rows > (labels > 2 ? 1 : 2) && symbol_is_spacing(top->symbols[0]);
    for (int32_t row = 1; numbered && row <= rows; row++) {
        int32_t column = 0;
        numbered = take_label(&top[row], &column, first + row - 1) && column < top[row].length;
    }
    for (int32_t row = 1; numbered && row <= rows; row++) {
        int32_t column = 0;
        take_label(&top[row], &column, first + row - 1);
        top[row].symbols += column + 1;
        top[row].length -= column + 1;
    }
    return numbered || labels >= FEWEST_LABELS_ALONE;
}

/* Counts the blank lines beyond `row` that are as wide as the maze, or that --lines takes in. */
static int32_t count_blank_rows(Reader *reader, int32_t row, int32_t step)
{
    const TextLine *lines = reader->text.lines;
    Margins *margins = &reader->margins;
    int32_t count = 0;
    for (row += step; row >= 0 && row < reader->text.count && lines[row].length == 0; row += step, count++) {
        margins->has_empty_cells |= lines[row].had_delimiter;
        if (reader->said.first_line == 0 && (margins->width == 0 || lines[row].trimmed != margins->width)) {
            break;
        }
    }
    return count;
}

static void measure_margins(Reader *reader, int32_t first, int32_t last)
{
    const TextLine *lines = reader->text.lines;
    Margins *margins = &reader->margins;
    margins->width = lines[first].length + lines[first].trimmed;
    for (int32_t row = first; row <= last; row++) {
        margins->width = lines[row].length + lines[row].trimmed == margins->width ? margins->width : 0;
    }
    margins->above = count_blank_rows(reader, first, -1);
    margins->below = count_blank_rows(reader, last, 1);
    const int32_t indent = lines_indentation(&lines[first], last - first + 1);
    margins->has_empty_cells |= indent > 0 && symbol_is_delimiter(lines[first].symbols[indent - 1]);
}

/* A copy often begins at the first wall, and so loses that line's indent. It is put back only where the line
 * then fits exactly, and cannot be a row that merely begins further left. */
static void notice_lost_indent(Reader *reader)
{
    MazeText rest = {.lines = reader->text.lines + 1, .count = reader->text.count - 1};
    const TextLine *top = reader->text.lines;
    const int32_t indent = rest.count > 1 ? lines_indentation(rest.lines, rest.count) : 0;
    if (indent == 0 || reader->margins.width > 0 || line_holds(top, '0') ||
        !symbol_is_in(rest.lines[rest.lines->length == 0].symbols[0], " \t")) {
        return;
    }
    int32_t width = 0;
    for (int32_t row = 0; row < rest.count; row++) {
        width = max_int(width, rest.lines[row].length - indent);
    }
    reader->seen.lost_indent = top->length <= width ? indent : 0;
    reader->seen.indent_restored = top->length == width && (line_is_border(reader, top) ||
                                                            line_holds(top, '.') || line_art_matches(reader));
    if (reader->seen.indent_restored) {
        text_unindent(&rest);
    }
}

bool body_isolate(Reader *reader)
{
    MazeText *text = &reader->text;
    int32_t first = text_skip_blanks(text, 0);
    int32_t last = text->count - 1;
    while (last >= 0 && text->lines[last].length == 0) {
        last--;
    }
    if (last < 0) {
        reader->file->may_be_settled = reader->said.first_line > 0;
        return FAIL(reader->failure, "%.200s is empty%s", text->name,
                    reader->said.first_line > 0 ? " on those lines" : "");
    }
    const int32_t lines = last - first;
    const bool is_told = reader->said.first_line > 0;
    last = is_told ? last : max_int(first, title_find_last_row(reader, last));
    first = text_skip_blanks(text, first + drop_labels(&text->lines[first], last - first));
    if (!is_told && !title_find_first_row(reader, &first, last)) {
        return false;
    }
    reader->file->has_other_lines = last - first < lines;
    measure_margins(reader, first, last);
    text->count = last + 1;
    text_trim(text, first);
    int32_t tabs = 0; /* these are never floor */
    while (line_at(text->lines, tabs) == '\t') {
        tabs++;
    }
    const int32_t indent = text_unindent(text);
    reader->margins.left = max_int(0, indent - tabs);
    reader->file->first_line = text->lines[0].number;
    reader->file->last_line = text->lines[text->count - 1].number;
    notice_lost_indent(reader);
    return true;
}

bool body_size_fits(const Reader *reader, int32_t rows, int32_t columns)
{
    const int32_t *size = reader->size;
    return reader->size_count == 1
               ? size[0] == rows || size[0] == columns
               : (size[0] == rows && size[1] == columns) || (size[0] == columns && size[1] == rows);
}

/* A size may be stated in either order, in squares or in rooms. Any other means a damaged file. */
bool body_check_size(const Reader *reader)
{
    const MazeFile *file = reader->file;
    const Grid *grid = &file->maze.grid;
    const bool has_rooms = grid->rows % 2 == 1 && grid->columns % 2 == 1;
    return reader->size_count == 0 || body_size_fits(reader, grid->rows, grid->columns) ||
           (has_rooms && body_size_fits(reader, grid->rows / 2, grid->columns / 2)) ||
           FAIL_AT(&reader->text, reader->size_line, reader->failure,
                   "the size line says %d by %d, but the maze has %d rows and %d columns; if it is no size, "
                   "give --lines %d-%d",
                   reader->size[0], reader->size[reader->size_count - 1], maze_place_rows(&file->maze),
                   maze_place_columns(&file->maze), file->first_line, file->last_line);
}

/* Looks for the longest run of lines that could be rows of one maze. */
Message body_advise_lines(const Reader *reader)
{
    const MazeText *text = &reader->text;
    const TextLine *best = NULL;
    int32_t longest = 1;
    for (int32_t row = 0, run = 0; row < text->count; row++) {
        const TextLine *line = &text->lines[row];
        const bool fits = run > 0 && (reader->blank_is_square || line->length == line[-1].length);
        run = line->length == 0 || line_has_word(reader, line) ? 0 : fits ? run + 1 : 1;
        best = run > longest ? line : best;
        longest = max_int(longest, run);
    }
    return best == NULL || longest == text->count || longest * 3 < text->count
               ? (Message){""}
               : message_of("; if the maze is only those lines, give --lines %d-%d", best[1 - longest].number,
                            best->number);
}
