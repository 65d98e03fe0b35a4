#include "toolkit/write.h"

#include <string.h>

#include "base/text.h"
#include "system/files.h"
#include "toolkit/read.h"

static bool is_space(char character)
{
    return character == ' ' || character == '\t' || character == '\r' || character == '\n';
}

/* -1 for anything but a colour's letter. */
static int32_t tile_of(char letter)
{
    static const char BOTH_CASES[] = DESCENT_LETTERS "gry";
    const char *found = letter == '\0' ? NULL : strchr(BOTH_CASES, letter);
    return found == NULL ? -1 : (int32_t)(found - BOTH_CASES) % (int32_t)strlen(DESCENT_LETTERS);
}

static bool count_letters(const char *text, size_t size, int32_t max_size, int32_t *count, Failure *failure)
{
    *count = 0;
    for (size_t i = 0; i < size; i++) {
        if (is_space(text[i])) {
            continue;
        }
        if (tile_of(text[i]) < 0) {
            return FAIL(failure, "letter %d is '%c', but a maze holds only G, R and Y", *count + 1,
                        text[i] != '\0' ? text[i] : '?');
        }
        if (++*count > max_size * max_size) {
            return FAIL(failure, "the maze is larger than %d by %d", max_size, max_size);
        }
    }
    return true;
}

bool descent_read_grid(Grid *grid, const char *text, size_t size, int32_t max_size, Failure *failure)
{
    const size_t mark = utf8_mark_size(text, size);
    text += mark;
    size -= mark;
    int32_t count = 0;
    if (!count_letters(text, size, max_size, &count, failure)) {
        return false;
    }
    int32_t side = 0;
    while (side * side < count) {
        side++;
    }
    if (side * side != count && side > DESCENT_MIN_SIZE) {
        return FAIL(failure, "the maze's length is %d, which is not a square like %d or %d", count,
                    (side - 1) * (side - 1), side * side);
    }
    if (count < DESCENT_MIN_SIZE * DESCENT_MIN_SIZE) {
        return FAIL(failure, "the maze's length is %d, but the smallest maze is 3 by 3", count);
    }
    if (!grid_create(grid, side, side, TILE_FLOOR)) {
        return FAIL_NO_MEMORY(failure);
    }
    for (int32_t filled = 0; filled < count; text++) {
        if (!is_space(*text)) {
            grid->tiles[filled++] = (uint8_t)tile_of(*text);
        }
    }
    return true;
}

bool descent_check_end(const Grid *grid, const char *what, Cell cell, Failure *failure)
{
    if (!grid_contains(grid, cell)) {
        return FAIL(failure, "%s (%d, %d) lies outside the %d by %d maze", what, cell.row, cell.column,
                    grid->rows, grid->columns);
    }
    return grid_is_floor(grid, cell) ||
           FAIL(failure, "%s (%d, %d) is %s, not green", what, cell.row, cell.column,
                grid_tile(grid, cell) == TILE_WALL ? "red" : "yellow");
}

typedef struct {
    Cell cells[GRID_MAX_SIDE];
    int32_t length;
} DescentPath;

static bool solve(const Descent *descent, DescentPath *path, Failure *failure)
{
    path->length = descent_solve(descent, path->cells);
    return path->length >= 0 || FAIL_NO_MEMORY(failure);
}

static void print_path(FILE *stream, const Descent *descent, DescentPath *path)
{
    const Maze squares = {.grid = descent->grid};
    path_write(stream, &squares, (Notation){0}, &(CellList){.cells = path->cells, .count = path->length});
    fputc('\n', stream);
}

static void print_row(FILE *stream, const Descent *descent, const DescentPath *path, int32_t row,
                      bool in_colour)
{
    static const char *const INKS[] = {"32", "31", "33"};
    const int32_t step = row - descent->source.row;
    char letters[GRID_MAX_SIDE + 1];
    for (Cell cell = {row, 0}; cell.column < descent->grid.columns; cell.column++) {
        const Tile tile = grid_tile(&descent->grid, cell);
        letters[cell.column] = DESCENT_LETTERS[tile];
        if (in_colour) {
            const bool on_path = step >= 0 && step < path->length && cell_equal(path->cells[step], cell);
            fprintf(stream, "\x1b[%s%sm%c\x1b[0m", INKS[tile], on_path ? ";7" : "", letters[cell.column]);
        }
    }
    letters[in_colour ? 0 : descent->grid.columns] = '\0';
    fprintf(stream, "%s\n", letters);
}

static void print_maze(FILE *stream, const Descent *descent, const DescentPath *path, bool in_colour)
{
    for (int32_t row = 0; row < descent->grid.rows && !ferror(stream); row++) {
        print_row(stream, descent, path, row, in_colour);
    }
    fprintf(stream, "Source coordinates: X: %d Y: %d\n", descent->source.row, descent->source.column);
    fprintf(stream, "Destination coordinates: X: %d Y: %d\n", descent->destination.row,
            descent->destination.column);
}

void descent_print_unsolved(FILE *stream, const Descent *descent)
{
    print_maze(stream, descent, &(DescentPath){.length = 0}, false);
}

bool descent_print(FILE *stream, const Descent *descent, bool in_colour, bool *solved, Failure *failure)
{
    DescentPath path;
    if (!solve(descent, &path, failure)) {
        return false;
    }
    print_maze(stream, descent, &path, in_colour);
    *solved = path.length > 0;
    fputs(*solved ? "Valid path found: " : "A valid path does not exist!\n", stream);
    if (*solved) {
        print_path(stream, descent, &path);
    }
    return true;
}

bool descent_set_is_one(const char *bytes, size_t size)
{
    /* A maze may have the title Maze1 too, but no pair of numbers after it. */
    char closing = '\0';
    return sscanf(text_file_head(bytes, size).text, "Maze1: [(%*[0-9], %*[0-9]%c", &closing) == 1 &&
           closing == ')';
}

bool descent_save_set(const char *path, const Descent mazes[DESCENT_SET_SIZE], Failure *failure)
{
    SafeFile file;
    if (!safe_file_open(&file, path, failure)) {
        return false;
    }
    for (int32_t i = 0; i < DESCENT_SET_SIZE; i++) {
        DescentPath solution;
        if (!solve(&mazes[i], &solution, failure)) {
            safe_file_abandon(&file);
            return false;
        }
        fprintf(file.stream, "Maze%d: ", i + 1);
        print_path(file.stream, &mazes[i], &solution);
    }
    return safe_file_commit(&file, failure);
}
