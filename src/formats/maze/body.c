#include "formats/maze/body.h"

#include <string.h>

#include "base/array.h"
#include "formats/maze/table.h"
#include "formats/maze/title.h"

enum { MAX_SIZE_DIGITS = 4 };

void body_blank_fences(MazeText *text)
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
        const bool empty = text->lines[i].length == 0 && text->lines[i].trimmed == 0;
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
    const int32_t indent = lines_indentation(text->lines, text->count);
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

/* Notes under the maze count as such where a blank line or the maze's wall sets them apart. */
static void drop_notes(MazeText *text, const char *walls)
{
    int32_t last = text->count - 1;
    for (; last > 0 && (text->lines[last].length == 0 || line_has_word(&text->lines[last])); last--) {
        text->count = text->lines[last].length == 0 ? last : text->count;
    }
    last -= last > 0 && line_is_run_of(&text->lines[last], '-');
    const RowSample sample = rows_sample(text, last, walls);
    bool are_notes = line_is_border(sample.row, &sample);
    for (int32_t i = last + 1; are_notes && i < text->count; i++) {
        are_notes = line_is_title(&text->lines[i], sample.row, &sample) ||
                    line_is_rule(&text->lines[i], sample.row, false, &sample);
    }
    text->count = are_notes ? last + 1 : text->count;
}

static int32_t count_lines_above(const MazeText *text, StatedSize *size, const RowSample *sample)
{
    int32_t above = 0;
    for (bool under_title = false; above < text->count; above++) {
        const TextLine *line = &text->lines[above];
        const TextLine *next = line + (line != sample->row);
        while (line->length > 0 && next->length == 0) {
            next++;
        }
        const bool decoration = line->length == 0 || line_is_rule(line, next, under_title, sample);
        const bool is_size = !decoration && read_size_line(line, sample->row, size);
        under_title = !decoration && !is_size && line_is_title(line, next, sample);
        if (!decoration && !is_size && !under_title) {
            break;
        }
    }
    return above;
}

bool body_isolate(MazeText *text, Surroundings *around, const char *walls, Failure *failure)
{
    *around = (Surroundings){0};
    const int32_t all_lines = text->count;
    body_blank_fences(text);
    table_unbracket(text, walls);
    drop_last_blanks(text);
    if (text->count == 0) {
        return FAIL(failure, "%.200s is empty", text->name);
    }
    drop_notes(text, walls);
    drop_last_blanks(text);
    table_drop_labels(text);
    const RowSample sample = rows_sample(text, text->count - 1, walls);
    const int32_t above = count_lines_above(text, &around->size, &sample);
    if (above == text->count) {
        return FAIL(failure, "%.200s holds words or a size, but no maze", text->name);
    }
    /* Once the walls are named, any other character passes for floor, and nothing later would object. */
    if (walls != NULL && line_may_be_title(&text->lines[above], &sample)) {
        return FAIL_AT(text, text->lines[above].number, failure,
                       "this could be a title or a row; remove it, or fill it to the maze's width with '.'");
    }
    around->margins = margins_measure(text, above, all_lines);
    body_tidy(text, above);
    return true;
}

bool body_size_fits(const StatedSize *size, int32_t rows, int32_t columns)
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
    if (size->count == 0 || body_size_fits(size, grid->rows, grid->columns) ||
        (has_rooms && body_size_fits(size, grid->rows / 2, grid->columns / 2))) {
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
