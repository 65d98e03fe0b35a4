#include "formats/maze/margins.h"

#include <string.h>

#include "base/array.h"
#include "formats/maze/body.h"

static int32_t shared_width(const TextLine *lines, int32_t count)
{
    const int32_t width = lines[0].length + lines[0].trimmed;
    for (int32_t i = 1; i < count; i++) {
        if (lines[i].length + lines[i].trimmed != width) {
            return 0;
        }
    }
    return width;
}

/* Counts from the line `from` up or down, and stops before `end`. */
static int32_t count_blank_rows(const MazeText *text, int32_t from, int32_t end, int32_t width)
{
    const int32_t step = end < from ? -1 : 1;
    int32_t row = from;
    while (row != end && width > 0 && text->lines[row].length == 0 && text->lines[row].trimmed == width) {
        row += step;
    }
    return abs(row - from);
}

static bool is_empty_cells(const TextLine *line)
{
    return line->length == 0 && line->had_delimiter;
}

Margins margins_measure(const MazeText *text, int32_t first, int32_t all_lines)
{
    const TextLine *rows = &text->lines[first];
    const int32_t count = text->count - first;
    const int32_t indent = lines_indentation(rows, count);
    const bool by_cells = indent > 0 && symbol_is_delimiter(rows->symbols[indent - 1]);
    const int32_t width = shared_width(rows, count);
    return (Margins){
        .above = count_blank_rows(text, first - 1, -1, width),
        .below = count_blank_rows(text, text->count, all_lines, width),
        .left = by_cells ? 0 : indent,
        .width = width,
        .has_empty_cells = by_cells || (first > 0 && is_empty_cells(rows - 1)) ||
                           (text->count < all_lines && is_empty_cells(rows + count)),
    };
}

bool grid_has_border(const Grid *grid)
{
    int32_t walls = 0;
    for (int32_t row = 0; row < grid->rows; row++) {
        walls += !grid_is_floor(grid, (Cell){row, 0}) + !grid_is_floor(grid, (Cell){row, grid->columns - 1});
    }
    for (int32_t column = 0; column < grid->columns; column++) {
        walls +=
            !grid_is_floor(grid, (Cell){0, column}) + !grid_is_floor(grid, (Cell){grid->rows - 1, column});
    }
    return walls * 3 >= 2 * (grid->rows + grid->columns) * 2;
}

static Cell shifted(Cell cell, const Margins *margins)
{
    return (Cell){cell.row + margins->above, cell.column + margins->left};
}

bool margins_add(const Margins *margins, bool to_the_right, const MazeText *text, Grid *grid, Marks *marks,
                 Failure *failure)
{
    const int32_t rows = margins->above + grid->rows + margins->below;
    const int32_t columns = max_int(margins->left + grid->columns, to_the_right ? margins->width : 0);
    Grid wider;
    if (rows == grid->rows && columns == grid->columns) {
        return true;
    }
    if (!body_create_grid(text, &wider, rows, columns, failure)) {
        return false;
    }
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        memcpy(&wider.tiles[grid_index(&wider, shifted(cell, margins))], &grid->tiles[grid_index(grid, cell)],
               (size_t)grid->columns);
    }
    grid_free(grid);
    *grid = wider;
    marks->start = shifted(marks->start, margins);
    for (int32_t i = 0; i < marks->goals.count; i++) {
        marks->goals.cells[i] = shifted(marks->goals.cells[i], margins);
    }
    return true;
}
