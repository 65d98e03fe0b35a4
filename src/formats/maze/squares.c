/* Character grids and matrices: one symbol a square. */
#include <string.h>

#include "base/array.h"
#include "formats/maze/body.h"
#include "formats/maze/families.h"
#include "formats/maze/legend.h"
#include "formats/maze/separators.h"

static bool has_left_border(const MazeText *text, const Legend *legend)
{
    int32_t walls = 0;
    for (int32_t row = 0; row < text->count; row++) {
        walls += legend->meanings[line_at(&text->lines[row], 0)] == MEANS_WALL;
    }
    const TextLine *top = &text->lines[0];
    return legend->meanings[top->symbols[0]] == MEANS_WALL &&
           legend->meanings[top->symbols[top->length - 1]] == MEANS_WALL && walls * 3 >= text->count * 2;
}

/* Where floor is drawn, a blank line is no row. It is a slip, unless it parts two mazes of one height. */
static void drop_stray_blanks(MazeText *text)
{
    int32_t height = 0;
    while (height < text->count && text->lines[height].length > 0) {
        height++;
    }
    int32_t rows = 0;
    for (int32_t i = 0; i < text->count; i++) {
        rows += text->lines[i].length > 0;
    }
    if (height <= 2 || rows % height != 0) {
        body_drop_blanks(text);
    }
}

/* Trimming shortens a row only where spaces are floor, and empties one only in a maze without a border. */
static bool check_rows(const MazeText *text, const Legend *legend, Failure *failure)
{
    const TextLine *first = &text->lines[0];
    const bool may_be_blank = legend->blank_is_square && !has_left_border(text, legend);
    for (int32_t row = 1; row < text->count; row++) {
        const TextLine *line = &text->lines[row];
        if (line->length == 0 && !may_be_blank && !(legend->blank_is_square && line->trimmed > 0)) {
            return FAIL_AT(text, line->number, failure,
                           "a blank line splits the maze; a file holds one maze");
        }
        if (line->length != first->length && !legend->blank_is_square) {
            return FAIL_AT(text, line->number, failure,
                           "this row has %d squares, but the row on line %d has %d", line->length,
                           first->number, first->length);
        }
    }
    return true;
}

/* Walls fall too irregularly for a branch to be predicted, so this loop has none. It tells whether the row
 * holds anything besides wall and floor. */
static bool lay_tiles(Grid *grid, int32_t row, TextLine line, const Legend *legend)
{
    uint8_t *tiles = grid->tiles + row * grid->columns;
    uint8_t seen = MEANS_FLOOR;
    for (int32_t column = 0; column < line.length; column++) {
        const uint8_t meaning = legend->meanings[line.symbols[column]];
        tiles[column] = meaning == MEANS_WALL ? TILE_WALL : TILE_FLOOR;
        seen |= meaning;
    }
    memset(tiles + line.length, legend->meanings[' '] == MEANS_WALL ? TILE_WALL : TILE_FLOOR,
           (size_t)(grid->columns - line.length));
    return seen > MEANS_WALL;
}

static bool read_marks(Marks *marks, const MazeText *text, const Legend *legend, int32_t row,
                       Failure *failure)
{
    const TextLine *line = &text->lines[row];
    for (int32_t column = 0; column < line->length; column++) {
        const uint8_t symbol = line->symbols[column];
        if (legend->meanings[symbol] == MEANS_MARK && !marks_add(marks, symbol, (Cell){row, column})) {
            return FAIL_NO_MEMORY(failure);
        }
        if (legend->meanings[symbol] == MEANS_NOTHING) {
            return FAIL_AT(text, line->number, failure,
                           "square %d is '%s', which could be wall or floor; %sname the walls with --wall",
                           column + 1, maze_text_spell(text, symbol).text,
                           row == 0 ? "remove the line if it is a title, or else " : "");
        }
    }
    return true;
}

bool squares_fill(Grid *grid, Marks *marks, const MazeText *text, const Legend *legend, Failure *failure)
{
    for (int32_t row = 0; row < text->count; row++) {
        if (lay_tiles(grid, row, text->lines[row], legend) &&
            !read_marks(marks, text, legend, row, failure)) {
            return false;
        }
    }
    return true;
}

/* For a maze whose floor is blank. Spaces that end every line mean nothing, unless a blank row of the same
 * width, or the stated size, shows that they are meant. */
static bool settle_margins(Grid *grid, Marks *marks, const MazeText *text, const Surroundings *around,
                           Separation separation, Failure *failure)
{
    const Margins *margins = &around->margins;
    const bool is_stated = around->size.count == 2;
    if (grid_has_border(grid) || (is_stated && body_size_fits(&around->size, grid->rows, grid->columns))) {
        return true;
    }
    const bool has_rows = margins->above + margins->below > 0;
    if (separation == SQUARES_JOINED) {
        return margins_add(margins, is_stated || has_rows, text, grid, marks, failure);
    }
    return !(separation == SQUARES_IN_CELLS ? margins->has_empty_cells : has_rows) ||
           FAIL(failure,
                "%.200s could be read two ways: an empty outer row or column may be floor or a margin; put a "
                "'.' in it, or delete it",
                text->name);
}

bool squares_read(MazeFile *file, Marks *marks, MazeText *text, const Surroundings *around, const char *walls,
                  Failure *failure)
{
    Legend legend;
    Separation separation;
    if (!separators_remove(text, &separation, failure) || !legend_deduce(&legend, text, walls, failure)) {
        return false;
    }
    if (!legend.blank_is_square) {
        drop_stray_blanks(text);
    }
    int32_t columns = 0;
    for (int32_t row = 0; row < text->count; row++) {
        columns = max_int(columns, text->lines[row].length);
    }
    if (!body_create_grid(text, &file->maze.grid, text->count, columns, failure) ||
        !check_rows(text, &legend, failure)) {
        return false;
    }
    const bool has_blank_floor = legend.blank_is_square && legend.meanings[' '] == MEANS_FLOOR;
    file->family = legend.is_matrix ? FAMILY_MATRIX : FAMILY_GRID;
    return squares_fill(&file->maze.grid, marks, text, &legend, failure) &&
           (!has_blank_floor || settle_margins(&file->maze.grid, marks, text, around, separation, failure));
}
