/* Above a maze may stand titles, rules under them and a size line; below it, notes after a blank line or its
 * border. They are told from rows by comparison with the maze's last rows. A line in doubt counts as a row:
 * that ends in a message about it, where a row taken for a title would end in a wrong answer. */
#include "base/array.h"
#include "formats/maze/reader.h"

enum { SAMPLED_ROWS = 16, WORD_LETTERS = 3, MOST_GAPS = 2, FEWEST_SPACED_CELLS = 3, MAX_SIZE_DIGITS = 4 };

typedef struct {
    Reader *reader;
    const TextLine *row; /* the last */
    SymbolSet used;      /* in the last few */
} Sample;

typedef struct {
    int32_t letters;
    int32_t foreign; /* letters and digits that could be no square of this maze */
    int32_t walls;
    int32_t floors;
    int32_t cells; /* squares that stand alone between separators */
} Content;

static bool may_be_wall(const Reader *reader, uint8_t symbol)
{
    return reader->said.walls != NULL ? reader->walls.has[symbol] : symbol_is_in(symbol, USUAL_WALLS);
}

/* A word has three different letters, which neighbouring marks, or walls drawn in X, do not. */
bool line_has_word(const Reader *reader, const TextLine *line)
{
    uint8_t letters[WORD_LETTERS];
    size_t count = 0;
    for (int32_t i = 0; i < line->length && count < WORD_LETTERS; i++) {
        const uint8_t symbol = symbol_upper(line->symbols[i]);
        if (!symbol_is_letter(symbol)) {
            count = 0;
        } else if (!may_be_wall(reader, line->symbols[i]) &&
                   (count == 0 || memchr(letters, symbol, count) == NULL)) {
            letters[count++] = symbol;
        }
    }
    return count == WORD_LETTERS;
}

bool line_is_border(const Reader *reader, const TextLine *line)
{
    const int32_t first = line_skip_spacing(line, 0);
    const uint8_t wall = line_at(line, first);
    if (first == line->length || !may_be_wall(reader, wall) || line->symbols[line->length - 1] != wall) {
        return false;
    }
    int32_t walls = 0;
    for (int32_t i = first; i < line->length; i++) {
        walls += line->symbols[i] == wall || reader_is_mark(reader, line->symbols[i]);
    }
    const int32_t length = line->length - first;
    const int32_t squares =
        !reader->has_squares && symbol_is_spacing(line_at(line, first + 1)) ? (length + 1) / 2 : length;
    return squares > MOST_GAPS && squares - walls <= MOST_GAPS && walls * 3 >= squares * 2;
}

static bool is_run_of(const TextLine *line, uint8_t symbol)
{
    int32_t column = line_skip_spacing(line, 0);
    while (line_at(line, column) == symbol) {
        column++;
    }
    return column == line->length && column > 0;
}

static Sample sample_rows(Reader *reader, int32_t last)
{
    Sample sample = {reader, &reader->text.lines[last], reader->walls};
    for (const TextLine *row = sample.row - min_int(last / 2, SAMPLED_ROWS - 1); row <= sample.row; row++) {
        for (int32_t column = 0; column < row->length; column++) {
            sample.used.has[row->symbols[column]] = true;
        }
    }
    return sample;
}

static Content content_of(const TextLine *line, const Sample *sample)
{
    const bool *used = sample->used.has;
    Content content = {0};
    for (int32_t i = 0; i < line->length; i++) {
        const uint8_t symbol = line->symbols[i];
        const bool is_wall = may_be_wall(sample->reader, symbol);
        const bool is_bit = symbol_is_in(symbol, "01") && (used['0'] || used['1']);
        content.letters += symbol_is_letter(symbol) && !is_wall;
        if (!used[symbol] && !is_bit && !reader_is_mark(sample->reader, symbol)) {
            content.foreign += symbol_is_letter(symbol) || symbol_is_digit(symbol);
        } else if (!symbol_is_spacing(symbol)) {
            content.walls += is_wall;
            content.floors += !is_wall && !symbol_is_letter(symbol);
            content.cells += (i == 0 || symbol_is_spacing(line->symbols[i - 1])) &&
                             symbol_is_spacing(line_at(line, i + 1));
        }
    }
    return content;
}

/* A title holds a word and lacks the shape of a row, or, like "Q1", stands where no row can. `inner` is the
 * nearest line toward the maze that is not blank. */
static bool is_title(const TextLine *line, const TextLine *inner, const Sample *sample)
{
    const TextLine *row = sample->row;
    const bool has_word = line_has_word(sample->reader, line);
    if (line == row) {
        return has_word && sample->reader->said.walls == NULL;
    }
    const Content content = content_of(line, sample);
    const uint8_t separator = line_at(row, line_skip_spacing(row, 0) + 1);
    const int32_t cells =
        max_int(content_of(row, sample).cells - 1, separator == ' ' ? FEWEST_SPACED_CELLS : 1);
    if (symbol_is_spacing(separator) && line_holds(line, separator) && content.cells >= cells) {
        return false;
    }
    const bool as_long = line->length == row->length;
    if (has_word && !(as_long && (content.foreign == 0 || content.letters * 3 <= line->length))) {
        return true;
    }
    if (content.foreign < (line->length * 2 <= row->length ? 1 : 2) || content.floors > content.foreign) {
        return false;
    }
    if (line_is_border(sample->reader, inner)) {
        return content.walls <= content.foreign || (has_word && line_holds(line, ' '));
    }
    return content.walls <= content.foreign && !as_long &&
           (sample->used.has['.'] || sample->used.has['-'] || sample->used.has['0']);
}

/* Dashes could also be a row, if they are as long as one and other rows have them too. */
static bool is_rule(const TextLine *line, const TextLine *inner, bool under_title, const Sample *sample)
{
    const uint8_t stroke = is_run_of(line, '=') ? '=' : '-';
    if (!is_run_of(line, stroke)) {
        return false;
    }
    const TextLine *row = sample->row;
    const bool rows_are_spaced = content_of(row, sample).cells * 2 > row->length - line_skip_spacing(row, 0);
    const bool is_foreign = !sample->used.has[stroke];
    return under_title ? is_foreign || rows_are_spaced || line->length != row->length
                       : is_foreign && line_is_border(sample->reader, inner);
}

/* "10 10" is a size, but "1 0" is a row of a matrix, and so is "101" above rows of its own length. */
static bool read_size_line(Reader *reader, const TextLine *line, const TextLine *row)
{
    int32_t count = reader->size_count;
    int32_t longest = 0;
    int32_t largest = 0;
    int32_t size[2] = {reader->size[0], reader->size[1]};
    for (int32_t column = line_skip_spacing(line, 0); column < line->length; count++) {
        if (count == COUNT_OF(size) || !symbol_is_digit(line->symbols[column])) {
            return false;
        }
        const int32_t first = column;
        size[count] = line_read_number(line, &column);
        longest = max_int(longest, column - first);
        largest = max_int(largest, size[count]);
        column = line_skip_spacing(line, column);
        if (symbol_upper(line_at(line, column)) == 'X' && column + 1 < line->length) {
            column = line_skip_spacing(line, column + 1);
            largest = INT32_MAX; /* no row is written so */
        }
    }
    const bool is_pair = count - reader->size_count == 2;
    if (is_pair ? longest == 1 && largest <= 1 : longest > MAX_SIZE_DIGITS || line->length == row->length) {
        return false;
    }
    memcpy(reader->size, size, sizeof size);
    reader->size_count = count;
    reader->size_line = line->number;
    return true;
}

static void notice_dropped(const TextLine *line, const TextLine *inner, const Sample *sample)
{
    const Content content = content_of(line, sample);
    const bool fits = line->length == sample->row->length ||
                      (content.walls > 1 && sample->used.has[' '] && !sample->used.has['0']);
    const bool is_phrase = line_holds(line, ' ') && !sample->used.has[' '];
    if (fits && !is_phrase && content.walls + content.floors > 0 &&
        !(line_is_border(sample->reader, inner) && line_is_border(sample->reader, sample->row))) {
        sample->reader->seen.dropped_row = line->number;
    }
}

int32_t title_find_last_row(Reader *reader, int32_t last)
{
    const TextLine *lines = reader->text.lines;
    int32_t row = last;
    for (; row > 0 && (lines[row].length == 0 || line_has_word(reader, &lines[row])); row--) {
        last = lines[row].length == 0 ? row - 1 : last;
    }
    row -= row > 0 && is_run_of(&lines[row], '-');
    const Sample sample = sample_rows(reader, row);
    bool are_notes = line_is_border(reader, sample.row);
    for (int32_t i = row + 1; are_notes && i <= last; i++) {
        are_notes =
            is_title(&lines[i], sample.row, &sample) || is_rule(&lines[i], sample.row, false, &sample);
    }
    return are_notes ? row : last;
}

bool title_find_first_row(Reader *reader, int32_t *first, int32_t last)
{
    const MazeText *text = &reader->text;

    const Sample sample = sample_rows(reader, last);
    for (bool under_title = false; *first <= last; ++*first) {
        const TextLine *line = &text->lines[*first];
        const TextLine *inner = line + (line != sample.row);
        while (line->length > 0 && inner->length == 0) {
            inner++;
        }
        if (line->length == 0 || is_rule(line, inner, under_title, &sample) ||
            read_size_line(reader, line, sample.row)) {
            under_title = false;
        } else if (is_title(line, inner, &sample)) {
            under_title = true;
            notice_dropped(line, line + (line != sample.row), &sample);
        } else {
            /* Once the walls are named, any other character passes for floor, and nothing later would object.
             */
            const Content content = content_of(line, &sample);
            const int32_t end = sample.row->number;
            return reader->said.walls == NULL ||
                   content.foreign < max_int(2, content.walls + content.floors) ||
                   line->length == sample.row->length ||
                   FAIL_AT(text, line->number, reader->failure,
                           "this could be a title or a row; give --lines %d-%d for a title, or --lines %d-%d "
                           "for a row",
                           inner->number, end, line->number, end);
        }
    }
    return FAIL(reader->failure,
                "%.200s holds words or a size, but no maze; if its letters are squares, give --lines %d-%d",
                text->name, text->lines[0].number, sample.row->number);
}
