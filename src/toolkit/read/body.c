/* Cuts the maze out of its file. It may be indented, or numbered along its top and its left side as pandas
 * prints it. Above it may stand titles, rules under them and a size line; below it, notes after a blank line
 * or its border. With --lines, there are none of those. They are told from rows by comparison with the maze's
 * last rows. A line in doubt counts as a row: that ends in a message about it, where a row taken for a title
 * would end in a wrong answer. */
#include "toolkit/read/reader.h"

/* "0,1,2,3" could be a row in which 2 and 3 are marks. */
enum { FEWEST_LABELS = 2, FEWEST_LABELS_ALONE = 5 };

enum { WORD_LETTERS = 3, LABEL_LENGTH = 3, MOST_DIGITS = 4 };                  /* of titles */
enum { SAMPLED_ROWS = 16, MOST_GAPS = 2, FEWEST_CELLS = 3, SHORTEST_RUN = 4 }; /* of rows */

typedef struct {
    const MazeReader *reader;
    const TextLine *row;     /* the last */
    bool used[SYMBOL_COUNT]; /* in the last few */
} Sample;

typedef struct {
    int32_t letters;
    int32_t foreign; /* letters and digits that could be no square of this maze */
    int32_t walls;
    int32_t floors;
    int32_t cells;       /* squares that stand alone between separators */
    int32_t longest_run; /* of squares and spaces that the rows have too, from a square on */
    bool has_space;
} Content;

static bool may_be_wall(const MazeReader *reader, uint8_t symbol)
{
    return reader->said.walls != NULL ? reader->meanings[symbol] == MEANS_WALL
                                      : symbol_is_in(symbol, USUAL_WALLS);
}

/* A word has three different letters, which neighbouring marks, or walls drawn in X, do not. */
bool line_has_word(const TextLine *line)
{
    char letters[WORD_LETTERS + 1] = "";
    for (int32_t i = 0; i < line->length && letters[WORD_LETTERS - 1] == '\0'; i++) {
        if (!symbol_is_letter(line_at(line, i))) {
            memset(letters, 0, sizeof letters);
        } else if (!symbol_is_in(symbol_upper(line->symbols[i]), letters) &&
                   !symbol_is_in(line->symbols[i], "Xx")) {
            letters[strlen(letters)] = (char)symbol_upper(line->symbols[i]);
        }
    }
    return letters[WORD_LETTERS - 1] != '\0';
}

bool line_is_label(const TextLine *line)
{
    return line->length <= LABEL_LENGTH && symbol_is_letter(line_at(line, 0)) &&
           (symbol_is_in(line_at(line, 1), DIGITS) || line_at(line, 1) > SYMBOL_BLOCK);
}

/* Wall from end to end, but for a gap or two. */
bool line_is_border(const MazeReader *reader, const TextLine *line, bool may_be_spaced)
{
    const int32_t first = line_indent(line);
    const uint8_t wall = line_at(line, first);
    int32_t walls = 0;
    for (int32_t i = first; i < line->length; i++) {
        walls += line_at(line, i) == wall || legend_is_mark(reader, line_at(line, i));
    }
    const int32_t length = line->length - first;
    const int32_t squares =
        may_be_spaced && symbol_is_in(line_at(line, first + 1), SPACING) ? (length + 1) / 2 : length;
    return squares > MOST_GAPS && squares - walls <= MOST_GAPS && walls * 3 >= squares * 2 &&
           may_be_wall(reader, wall) && line_at(line, line->length - 1) == wall;
}

static Sample sample_rows(const MazeReader *reader, const TextLine *last)
{
    Sample sample = {.reader = reader, .row = last};
    memcpy(sample.used, reader->named, sizeof sample.used);
    for (const TextLine *row = last - min_int((int32_t)(last - reader->text.lines - 1) / 2, SAMPLED_ROWS - 1);
         row <= last; row++) {
        for (int32_t column = 0; column < row->length; column++) {
            sample.used[line_at(row, column)] = true;
        }
    }
    return sample;
}

static Content content_of(const TextLine *line, const Sample *sample)
{
    const bool *used = sample->used;
    Content content = {.has_space = symbol_is_in(' ', line->symbols + line_indent(line))};
    for (int32_t i = 0, run = 0; i < line->length; i++) {
        const uint8_t symbol = line_at(line, i);
        const bool is_wall = may_be_wall(sample->reader, symbol);
        const bool is_bit = symbol_is_in(symbol, "01") && (used['0'] || used['1']);
        const bool is_square = used[symbol] || is_bit || legend_is_mark(sample->reader, symbol);
        run = is_square && (run > 0 || symbol != ' ') ? run + 1 : 0;
        content.longest_run = max_int(content.longest_run, run);
        content.letters += symbol_is_letter(symbol) && symbol_upper(symbol) != 'X';
        if (!is_square) {
            content.foreign += (symbol_is_letter(symbol) && symbol != 'X') || symbol_is_in(symbol, DIGITS);
        } else if (!symbol_is_in(symbol, SPACING)) {
            content.walls += is_wall;
            content.floors += !is_wall && !symbol_is_letter(symbol);
        }
        const bool is_cost = sample->reader->may_have_costs && symbol_is_in(symbol, COSTS);
        content.cells += (is_square || is_cost) && !symbol_is_in(symbol, SPACING) &&
                         (i == 0 || symbol_is_in(line->symbols[i - 1], SPACING)) &&
                         symbol_is_in(line_at(line, i + 1), SPACING);
    }
    return content;
}

/* Whether the line is set apart in cells as the rows are, and half as many: the rest may be
 * errors such as #REF!. */
static bool is_cells(const TextLine *line, const Sample *sample)
{
    const uint8_t separator = line_at(sample->row, line_indent(sample->row) + 1);
    const int32_t cells =
        max_int((content_of(sample->row, sample).cells + 1) / 2, separator == ' ' ? FEWEST_CELLS : 1);
    return symbol_is_in(separator, SPACING) && symbol_is_in(separator, line->symbols) &&
           content_of(line, sample).cells >= cells;
}

/* The last rows need not have the same digits. Only a number above a walled maze is more likely its title. */
static bool is_row_of_costs(const TextLine *line, const TextLine *inner, const Sample *sample)
{
    const bool is_number =
        line_is_run_of(line, DIGITS) && line_is_run_of(inner, "#") && line_is_run_of(sample->row, "#");
    bool is_row = line->length == sample->row->length &&
                  (sample->reader->said.has_costs || (sample->reader->may_have_costs && !is_number));
    for (int32_t i = 0; is_row && i < line->length; i++) {
        is_row = sample->used[line_at(line, i)] || symbol_is_in(line->symbols[i], COSTS "#.SE");
    }
    return is_row;
}

/* A title holds a word and lacks the shape of a row, or has more that is foreign than could be squares.
 * `inner` is the nearest line toward the maze that is not blank. */
static bool is_title(const TextLine *line, const TextLine *inner, const Sample *sample)
{
    const bool *used = sample->used;
    const Content content = content_of(line, sample);
    const bool is_outside = line_is_border(sample->reader, inner, true);
    const bool as_long = line->length == sample->row->length;
    const bool is_phrase = content.has_space && (!used[' '] || is_outside);
    if (line == sample->row || is_cells(line, sample) || is_row_of_costs(line, inner, sample)) {
        return line == sample->row && line_has_word(line) && sample->reader->said.walls == NULL;
    }
    if (line_has_word(line) &&
        (!as_long || (content.foreign > 0 && (is_phrase || content.letters * 3 > line->length)))) {
        return true;
    }
    const bool is_short = line->length * 2 <= sample->row->length &&
                          (is_outside || used['.'] || used['-'] || used['0'] || line_is_label(line));
    return content.foreign >= max_int(max_int(content.walls, content.floors), is_short ? 1 : 2) &&
           (is_outside || !as_long);
}

/* With the row's indent, or having lost it. */
static bool is_as_long(const TextLine *line, const TextLine *row)
{
    return line->length == row->length || line->length == row->length - line_indent(row);
}

/* Notes a title or a note about which the person should be asked. */
static void leave_out(MazeReader *reader, const TextLine *line, const Sample *sample)
{
    const Content content = content_of(line, sample);
    const bool *used = sample->used;
    const bool is_phrase = content.has_space && !(used[' '] && content.walls + content.floors > 0);
    const TextLine *row = sample->row;
    const bool fits = is_as_long(line, row) || (content.walls > 1 && used[' '] && !used['0']);
    const bool holds_row = content.longest_run >= max_int(row->length - line_indent(row), SHORTEST_RUN);
    if (holds_row || (line_has_word(line) ? fits && !is_phrase : fits || !line_is_label(line))) {
        reader->seen.left_out_holds_row |= holds_row;
        const int32_t earlier = reader->seen.left_out;
        reader->seen.left_out = earlier > 0 ? min_int(earlier, line->number) : line->number;
    }
}

/* Dashes could also be a row, if they are as long as one and other rows have them too. */
static bool is_rule(const TextLine *line, const TextLine *inner, bool under_title, const Sample *sample)
{
    const TextLine *row = sample->row;
    const bool is_foreign = line_is_run_of(line, "=") ? !sample->reader->named['='] : !sample->used['-'];
    return (line_is_run_of(line, "-") || line_is_run_of(line, "=")) &&
           (under_title ? is_foreign || !is_as_long(line, row) ||
                              content_of(row, sample).cells * 2 > row->length - line_indent(row)
                        : is_foreign && line_is_border(sample->reader, inner, true));
}

/* "10 10" is a size, but "1 0" is a row of a matrix, and so is "101" above rows of its own length. */
bool line_read_size(StatedSize *size, const TextLine *line, int32_t row_length)
{
    StatedSize read = *size;
    const char *at = line->symbols + line_indent(line);
    const bool is_number = strspn(at, DIGITS) <= (*at == '0' ? 2 : MOST_DIGITS) && line->length != row_length;
    while (read.count < COUNT_OF(read.sides) && symbol_is_in(*at, DIGITS)) {
        read.sides[read.count++] = symbols_take_number(&at);
        at += symbol_is_in(*at, "xX") && read.count == 1 ? 1 + strspn(at + 1, SPACING) : 0;
    }
    const bool is_pair =
        max_int(read.sides[0], read.sides[1]) > 1 || line->symbols[strcspn(line->symbols, "xX\n")] >= 'X';
    const bool is_size = at == line->symbols + line->length &&
                         (read.count - size->count == 2 ? is_pair : read.count > size->count && is_number);
    read.line = line->number;
    *size = is_size ? read : *size;
    return is_size;
}

static void drop_notes(MazeReader *reader)
{
    MazeText *text = &reader->text;
    const TextLine *last = text->bottom;
    TextLine *row = text->bottom;
    for (; row > text->top && (row->length == 0 || line_has_word(row)); row--) {
        text->bottom = row->length == 0 ? row - 1 : text->bottom;
    }
    row -= row > text->top && line_is_run_of(row, "-");
    const Sample sample = sample_rows(reader, row);
    bool are_notes = line_is_border(reader, row, true);
    for (const TextLine *line = row + 1; are_notes && line <= text->bottom; line++) {
        are_notes = is_title(line, row, &sample) || is_rule(line, row, false, &sample);
    }
    text->bottom = are_notes ? row : text->bottom;
    for (; last > text->bottom; last--) {
        if (last->length > 0 && (last->length == row->length || last == text->bottom + 1)) {
            leave_out(reader, last, &sample);
        }
    }
}

static bool drop_heading(MazeReader *reader)
{
    MazeText *text = &reader->text;
    const Sample sample = sample_rows(reader, text->bottom);
    for (bool *under_title = &reader->seen.has_title; text->top <= text->bottom;
         text->top++, text_trim(text)) {
        const TextLine *line = text->top;
        const TextLine *inner = line + (line < text->bottom);
        while (inner->length == 0) {
            inner++;
        }
        *under_title &= line[-1].length > 0;
        if (is_rule(line, inner, *under_title, &sample) ||
            line_read_size(&reader->size, line, sample.row->length)) {
            *under_title = false;
        } else if (is_title(line, inner, &sample)) {
            *under_title = true;
            leave_out(reader, line, &sample);
        } else {
            return true;
        }
    }
    return DOUBT(reader, DOUBT_LINES, 0, "holds words or a size, but no maze");
}

/* With two rows, the numbers 0 and 1 could as well be squares. Above other costs, so could 1 to 9. */
static void drop_labels(MazeReader *reader)
{
    MazeText *text = &reader->text;
    const char *at = text->top->symbols + line_indent(text->top);
    const int32_t first = *at == '1';
    const int32_t rows = (int32_t)(text->bottom - text->top);
    int32_t labels = 0;
    while (*at != '\0' && labels >= 0) {
        labels = symbols_take_number(&at) == first + labels ? labels + 1 : -1;
    }
    bool is_numbered = labels >= FEWEST_LABELS && rows > (labels > 2 ? 1 : 2) &&
                       line_indent(text->top) > line_indent(text->top + 1);
    for (int32_t row = 1; is_numbered && row <= rows; row++) {
        at = text->top[row].symbols + line_indent(&text->top[row]);
        is_numbered = symbols_take_number(&at) == first + row - 1 && symbol_is_in(at[-1], SPACING);
    }
    for (TextLine *line = text->top + 1; is_numbered && line <= text->bottom; line++) {
        line_unindent(line, line_indent(line));
        line_unindent(line, (int32_t)strspn(line->symbols, DIGITS) + 1);
    }
    const bool is_alone = !is_numbered && labels >= FEWEST_LABELS_ALONE && rows > 0;
    bool may_be_row = false;
    for (int32_t row = 1; is_alone && reader->may_have_costs && first == 1 && row <= rows; row++) {
        may_be_row |=
            text->top[row].length == text->top->length && strpbrk(text->top[row].symbols, COSTS) != NULL;
    }
    if (may_be_row && reader->said.first_line == 0) {
        DOUBT(reader, DOUBT_LINES, text->top->number, "this could number the columns, or be a row of costs");
    }
    text->top += is_numbered || (is_alone && !may_be_row);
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
        return DOUBT(reader, is_told ? DOUBT_FAULT : DOUBT_NONE, 0, "is empty%s",
                     is_told ? " on those lines" : "");
    }
    const ptrdiff_t lines = text->bottom - text->top;
    if (!is_told) {
        drop_notes(reader);
    }
    drop_labels(reader);
    if (!is_told && !drop_heading(reader)) {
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
