#include "formats/maze/body.h"

#include <string.h>

#include "maze/array.h"

enum {
    WORD_LETTERS = 3,
    MAX_SIZE_DIGITS = 4,
    MIN_SPACED_CELLS = 3, /* the title "# Maze 7" has two */
};

static bool is_letter(uint8_t symbol)
{
    const uint8_t upper = symbol_upper(symbol);
    return (upper >= 'A' && upper <= 'Z') || symbol > SYMBOL_BLOCK;
}

/* A word has three different letters, which neighbouring marks, or walls drawn in X, do not. */
static bool has_word(const TextLine *line)
{
    uint8_t letters[WORD_LETTERS];
    size_t count = 0;
    for (int32_t i = 0; i < line->length && count < WORD_LETTERS; i++) {
        const uint8_t symbol = symbol_upper(line->symbols[i]);
        if (!is_letter(symbol)) {
            count = 0;
        } else if (symbol != 'X' && (count == 0 || memchr(letters, symbol, count) == NULL)) {
            letters[count++] = symbol;
        }
    }
    return count == WORD_LETTERS;
}

/* How many characters stand alone between separators, as squares do. */
static int32_t count_cells(const TextLine *line)
{
    int32_t cells = 0;
    for (int32_t i = 0; i < line->length; i++) {
        const bool begins = i == 0 || symbol_is_spacing(line->symbols[i - 1]);
        cells += begins && !symbol_is_spacing(line->symbols[i]) && symbol_is_spacing(line_at(line, i + 1));
    }
    return cells;
}

/* A row can hold a word too, by chance or by damage. But then it has the shape of the maze's other rows. */
static bool is_title(const TextLine *line, const TextLine *row)
{
    if (!has_word(line)) {
        return false;
    }
    int32_t letters = 0;
    for (int32_t i = 0; i < line->length; i++) {
        letters += is_letter(line->symbols[i]) && symbol_upper(line->symbols[i]) != 'X';
    }
    const int32_t cells = count_cells(line);
    const int32_t row_cells = count_cells(row);
    const bool like_joined_row = line->length == row->length && letters * 3 <= line->length;
    const int32_t indent = line_skip_spacing(line, 0);
    const uint8_t separator = line_at(row, line_skip_spacing(row, 0) + 1);
    const bool like_separated_row =
        symbol_is_spacing(separator) &&
        memchr(line->symbols + indent, separator, (size_t)(line->length - indent)) != NULL &&
        cells >= max_int(row_cells - 1, separator == ' ' ? MIN_SPACED_CELLS : 2);
    return line == row || !(like_joined_row || like_separated_row);
}

static bool is_run_of(const TextLine *line, uint8_t symbol)
{
    int32_t column = line_skip_spacing(line, 0);
    while (line_at(line, column) == symbol) {
        column++;
    }
    return column == line->length;
}

/* Dashes under a title could also be a row of floor, if they are as long as one. */
static bool is_underline(const TextLine *line, const TextLine *row)
{
    return is_run_of(line, '=') || (is_run_of(line, '-') && line->length != row->length);
}

/* Markdown puts a maze between two lines that begin with three backticks. */
static void blank_fences(MazeText *text)
{
    static const char FENCE[] = "```";
    for (int32_t i = 0; i < text->count; i++) {
        TextLine *line = &text->lines[i];
        if ((size_t)line->length >= strlen(FENCE) && memcmp(line->symbols, FENCE, strlen(FENCE)) == 0) {
            line->length = 0;
        }
    }
}

/* "10 10" is a size, but "1 0" is a row of a matrix, and so is "101" above rows of its own length. */
static bool read_size_line(const TextLine *line, const TextLine *row, StatedSize *size)
{
    StatedSize read = *size;
    bool only_bits = true;
    int32_t longest = 0;
    int32_t column = line_skip_spacing(line, 0);
    while (column < line->length) {
        if (read.count == COUNT_OF(read.numbers) || !symbol_is_digit(line->symbols[column])) {
            return false;
        }
        const int32_t first = column;
        read.numbers[read.count++] = line_read_number(line, &column);
        longest = max_int(longest, column - first);
        column = line_skip_spacing(line, column);
        if (symbol_upper(line_at(line, column)) == 'X' && column + 1 < line->length) {
            column = line_skip_spacing(line, column + 1);
        }
    }
    for (int32_t i = 0; i < line->length; i++) {
        only_bits &=
            line->symbols[i] == '0' || line->symbols[i] == '1' || symbol_is_spacing(line->symbols[i]);
    }
    const bool pair = read.count - size->count == 2;
    const bool like_row = line->length == row->length && (!pair || line == row);
    const bool is_size = pair ? longest > 1 || !only_bits : longest <= MAX_SIZE_DIGITS && !like_row;
    if (is_size) {
        *size = read;
        size->line_number = line->number;
    }
    return is_size;
}

void body_drop_blanks(MazeText *text)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < text->count; i++) {
        if (text->lines[i].length > 0) {
            text->lines[kept++] = text->lines[i];
        }
    }
    text->count = kept;
}

static void drop_double_spacing(MazeText *text)
{
    for (int32_t i = 0; i < text->count; i++) {
        const bool empty = text->lines[i].length == 0 && !text->lines[i].trimmed;
        if (empty != (i % 2 == 1)) {
            return;
        }
    }
    /* One empty line between two rows may as well be a row whose spaces were trimmed. */
    if (text->count > 3) {
        text->count = (text->count + 1) / 2;
        for (int32_t i = 0; i < text->count; i++) {
            text->lines[i] = text->lines[2 * i];
        }
    }
}

static void drop_indentation(MazeText *text)
{
    const TextLine first = text->lines[0];
    int32_t indent = line_skip_spacing(&first, 0);
    for (int32_t i = 1; i < text->count; i++) {
        const TextLine *line = &text->lines[i];
        for (int32_t column = 0; column < min_int(indent, line->length); column++) {
            indent = line->symbols[column] == first.symbols[column] ? indent : column;
        }
    }
    for (int32_t i = 0; i < text->count; i++) {
        const int32_t cut = min_int(indent, text->lines[i].length);
        text->lines[i].symbols += cut;
        text->lines[i].length -= cut;
    }
}

static void drop_last_blanks(MazeText *text)
{
    while (text->count > 0 && text->lines[text->count - 1].length == 0) {
        text->count--;
    }
}

void body_tidy(MazeText *text, int32_t count)
{
    while (count < text->count && text->lines[count].length == 0) {
        count++;
    }
    text->count -= count;
    memmove(text->lines, text->lines + count, (size_t)text->count * sizeof *text->lines);
    drop_last_blanks(text);
    if (text->count > 0) {
        drop_double_spacing(text);
        drop_indentation(text);
    }
}

/* Notes under the maze count as such only where a blank line sets them apart. */
static void drop_notes(MazeText *text)
{
    for (int32_t i = text->count - 1; i > 0; i--) {
        if (text->lines[i].length == 0) {
            text->count = i;
        } else if (!is_title(&text->lines[i], &text->lines[i])) {
            return;
        }
    }
}

bool body_isolate(MazeText *text, StatedSize *size, Failure *failure)
{
    *size = (StatedSize){0};
    blank_fences(text);
    drop_last_blanks(text);
    if (text->count == 0) {
        return FAIL(failure, "%.200s is empty", text->name);
    }
    drop_notes(text);
    const TextLine *last = &text->lines[text->count - 1];
    int32_t above = 0;
    for (bool under_title = false; above < text->count; above++) {
        const TextLine *line = &text->lines[above];
        const bool decoration = line->length == 0 || (under_title && is_underline(line, last));
        under_title = is_title(line, last);
        if (!decoration && !under_title && !read_size_line(line, last, size)) {
            break;
        }
    }
    body_tidy(text, above);
    return text->count > 0 || FAIL(failure, "%.200s holds words or a size, but no maze", text->name);
}

static bool size_fits(const StatedSize *size, int32_t rows, int32_t columns)
{
    const int32_t *stated = size->numbers;
    if (size->count == 1) {
        return stated[0] == rows || stated[0] == columns;
    }
    return (stated[0] == rows && stated[1] == columns) || (stated[0] == columns && stated[1] == rows);
}

bool body_check_size(const MazeText *text, const StatedSize *size, const Maze *maze, Failure *failure)
{
    const Grid *grid = &maze->grid;
    const bool has_rooms = grid->rows % 2 == 1 && grid->columns % 2 == 1;
    if (size->count == 0 || size_fits(size, grid->rows, grid->columns) ||
        (has_rooms && size_fits(size, grid->rows / 2, grid->columns / 2))) {
        return true;
    }
    return FAIL_AT(
        text, size->line_number, failure,
        "the size line says %d by %d, but the maze has %d rows and %d columns; correct or remove that line",
        size->numbers[0], size->numbers[size->count - 1], maze_place_rows(maze), maze_place_columns(maze));
}

bool body_create_grid(const MazeText *text, Grid *grid, int32_t rows, int32_t columns, Failure *failure)
{
    if (rows < 1 || columns < 1 || rows > GRID_MAX_SIDE || columns > GRID_MAX_SIDE) {
        return FAIL(failure, "%.200s is %d by %d squares; each side must be 1 to %d", text->name, rows,
                    columns, GRID_MAX_SIDE);
    }
    return grid_create(grid, rows, columns, TILE_FLOOR) || FAIL_NO_MEMORY(failure);
}
