#include "toolkit/write.h"

#include "base/array.h"
#include "toolkit/read.h"

/* A letter for each square, to be freed by the caller. */
static char *letter_squares(const Maze *maze)
{
    const Grid *grid = &maze->grid;
    char *letters = array_new(grid_area(grid), sizeof *letters);
    if (letters == NULL) {
        return NULL;
    }
    for (int32_t i = 0; i < grid_area(grid); i++) {
        const int32_t cost = maze->costs != NULL ? maze->costs[i] : 0;
        letters[i] = (char)(grid->tiles[i] != TILE_FLOOR ? '#' : cost > 0 ? '0' + cost : '.');
    }
    for (int32_t i = 0; i < maze->goals.count; i++) {
        letters[grid_index(grid, maze->goals.cells[i])] = 'E';
    }
    if (cell_exists(maze->start)) {
        letters[grid_index(grid, maze->start)] = 'S';
    }
    return letters;
}

static const char *line_art_piece(Cell square, char letter)
{
    const bool on_wall_row = square.row % 2 == 0;
    if (square.column % 2 == 0) {
        const char *side = letter == '#' ? "|" : " ";
        return on_wall_row ? "+" : side;
    }
    switch (letter) {
    case '#':
        return on_wall_row ? "---" : "###";
    case 'S':
        return " S ";
    case 'E':
        return " E ";
    default:
        return "   ";
    }
}

static void write_row(FILE *out, const Maze *maze, const char *letters, int32_t row)
{
    const char *line = &letters[grid_index(&maze->grid, (Cell){row, 0})];
    if (!maze->in_rooms) {
        fwrite(line, 1, (size_t)maze->grid.columns, out);
        return;
    }
    for (int32_t column = 0; column < maze->grid.columns; column++) {
        fputs(line_art_piece((Cell){row, column}, line[column]), out);
    }
}

static bool write_rows(FILE *out, const Maze *maze, const char *between, const char *end)
{
    char *letters = letter_squares(maze);
    if (letters == NULL) {
        return false;
    }
    for (int32_t row = 0; row < maze->grid.rows && !ferror(out); row++) {
        write_row(out, maze, letters, row);
        fputs(row + 1 < maze->grid.rows ? between : end, out);
    }
    free(letters);
    return true;
}

bool maze_write_text(FILE *out, const Maze *maze)
{
    return write_rows(out, maze, "\n", "\n");
}

bool maze_text_matches(FILE *in, const Maze *maze)
{
    char *letters = letter_squares(maze);
    bool same = letters != NULL;
    for (int32_t i = 0; same && i < grid_area(&maze->grid); i++) {
        const Cell square = grid_cell(&maze->grid, i);
        const char letter[] = {letters[i], '\0'};
        for (const char *at = maze->in_rooms ? line_art_piece(square, letters[i]) : letter; *at != '\0';
             at++) {
            same = same && getc(in) == *at;
        }
        same = same && (square.column + 1 < maze->grid.columns || getc(in) == '\n');
    }
    free(letters);
    return same && getc(in) == EOF;
}

bool maze_write_json(FILE *out, const Maze *maze)
{
    const Notation notation = {.json = true};
    fprintf(out, "{\"rows\": %d, \"columns\": %d, \"start\": ", maze_place_rows(maze),
            maze_place_columns(maze));
    if (cell_exists(maze->start)) {
        position_write(out, maze, notation, maze->start);
    } else {
        fputs("null", out);
    }
    fputs(", \"goals\": [", out);
    for (int32_t i = 0; i < maze->goals.count; i++) {
        fputs(i > 0 ? ", " : "", out);
        position_write(out, maze, notation, maze->goals.cells[i]);
    }
    fputs("], \"grid\": [\n\"", out);
    return write_rows(out, maze, "\",\n\"", "\"\n]}\n");
}
