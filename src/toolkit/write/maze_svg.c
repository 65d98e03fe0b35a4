/* One unit of the picture is one square, and whole numbers are the squares' centres. Each straight run of
 * wall is one stroke, which keeps a large maze's file small. */
#include "toolkit/write.h"

#include "base/array.h"

enum {
    PAGE_SHORT_MM = 180, /* what A4 and Letter both leave inside their margins */
    PAGE_LONG_MM = 250,
    MAX_SQUARE_MM = 10,
    RING_SHARE = 60,      /* a ring's radius is the longer side divided by this */
    TURNS_PER_PATH = 1000 /* XML readers limit the length of an attribute */
};

static bool is_wall(const Grid *grid, Cell cell)
{
    return grid_contains(grid, cell) && grid_tile(grid, cell) != TILE_FLOOR;
}

static bool in_row_of_wall(const Grid *grid, Cell cell)
{
    return is_wall(grid, cell_step(cell, DIRECTION_LEFT)) || is_wall(grid, cell_step(cell, DIRECTION_RIGHT));
}

/* The runs of wall from `first` to the right or downwards. A run of one square is drawn downwards, and only
 * where no run to the right covers it. It gets a little length, since a browser that prints leaves out a
 * stroke that has none. */
static void write_runs(FILE *out, const Grid *grid, Cell first, Direction direction)
{
    const bool across = direction == DIRECTION_RIGHT;
    Cell pen = NO_CELL;
    for (Cell cell = first; grid_contains(grid, cell); cell = cell_step(cell, direction)) {
        const Cell from = cell;
        while (is_wall(grid, from) && is_wall(grid, cell_step(cell, direction))) {
            cell = cell_step(cell, direction);
        }
        if (!is_wall(grid, from) || (cell_equal(from, cell) && (across || in_row_of_wall(grid, cell)))) {
            continue;
        }
        if (cell_exists(pen)) {
            fprintf(out, "m%d %d", from.column - pen.column, from.row - pen.row);
        } else {
            fprintf(out, "<path d=\"M%d %d", from.column, from.row);
        }
        fprintf(out, "%c%d", across ? 'h' : 'v', cell_distance(from, cell));
        fputs(cell_equal(from, cell) ? ".01m0-.01" : "", out);
        pen = cell;
    }
    fputs(cell_exists(pen) ? "\"/>\n" : "", out);
}

void svg_write_walls(FILE *out, const Grid *grid)
{
    for (int32_t row = 0; row < grid->rows && !ferror(out); row++) {
        write_runs(out, grid, (Cell){row, 0}, DIRECTION_RIGHT);
    }
    for (int32_t column = 0; column < grid->columns && !ferror(out); column++) {
        write_runs(out, grid, (Cell){0, column}, DIRECTION_DOWN);
    }
}

static void write_walls(FILE *out, const Maze *maze)
{
    /* A little over one square, so that no seam shows inside a thick wall. */
    fprintf(out,
            "<g id=\"walls\" fill=\"none\" stroke=\"#222\" stroke-width=\"%s\" stroke-linecap=\"square\">\n",
            maze->in_rooms ? ".25" : "1.04");
    svg_write_walls(out, &maze->grid);
    fputs("</g>\n", out);
}

/* The last square to the right that costs the same. */
static Cell cost_run_end(const Maze *maze, Cell square)
{
    while (square.column + 1 < maze->grid.columns &&
           maze_cost(maze, cell_step(square, DIRECTION_RIGHT)) == maze_cost(maze, square)) {
        square.column++;
    }
    return square;
}

/* A path for each cost in each row keeps a large maze's file small. */
void svg_write_ground(FILE *out, const Maze *maze, const char *colour)
{
    for (int32_t row = 0; maze->costs != NULL && row < maze->grid.rows && !ferror(out); row++) {
        for (int32_t cost = 2; cost <= MAX_COST; cost++) {
            bool is_begun = false;
            for (Cell square = {row, 0}; square.column < maze->grid.columns; square.column++) {
                if (maze_cost(maze, square) == cost) {
                    const int32_t first = square.column;
                    square = cost_run_end(maze, square);
                    fprintf(out, "%sM%d %dh%d", is_begun ? "" : "<path d=\"", first, row,
                            square.column + 1 - first);
                    is_begun = true;
                }
            }
            if (is_begun) {
                fprintf(out, "\" transform=\"translate(-.5)\" stroke=\"%s\" stroke-opacity=\".%02d\"/>\n",
                        colour, 6 * cost);
            }
        }
    }
}

/* A run is one text, with a place for each of its digits. A white edge keeps them clear of a path. */
void svg_write_costs(FILE *out, const Maze *maze)
{
    if (maze->costs == NULL) {
        return;
    }
    fputs("<g class=\"costs\" transform=\"translate(0 .21)\" font-size=\".6\" font-family=\"sans-serif\" "
          "font-weight=\"bold\" text-anchor=\"middle\" text-rendering=\"geometricPrecision\" stroke=\"#fff\" "
          "stroke-width=\".16\" stroke-linejoin=\"round\" paint-order=\"stroke\">\n",
          out);
    for (int32_t i = 0; i < grid_area(&maze->grid); i++) {
        if (maze->costs[i] > 0 && !ferror(out)) {
            const Cell first = grid_cell(&maze->grid, i);
            const int32_t more = cost_run_end(maze, first).column - first.column;
            fprintf(out, "<text y=\"%d\" x=\"%d", first.row, first.column);
            for (int32_t step = 1; step <= more; step++) {
                fprintf(out, " %d", first.column + step);
            }
            fputs("\">", out);
            for (int32_t step = 0; step <= more; step++) {
                fputc('0' + maze->costs[i], out);
            }
            fputs("</text>\n", out);
            i += more;
        }
    }
    fputs("</g>\n", out);
}

/* Where the straight stretch that begins at `first` ends. */
static int32_t stretch_end(const CellList *path, int32_t first)
{
    const Cell *cells = path->cells;
    const Cell step = {cells[first + 1].row - cells[first].row,
                       cells[first + 1].column - cells[first].column};
    int32_t last = first + 1;
    while (last + 1 < path->count && cell_equal(cells[last + 1], (Cell){cells[last].row + step.row,
                                                                        cells[last].column + step.column})) {
        last++;
    }
    return last;
}

static void write_stretch(FILE *out, int32_t down, int32_t across)
{
    if (down != 0 && across != 0) {
        fprintf(out, "l%d %d", across, down);
    } else {
        fprintf(out, "%c%d", down == 0 ? 'h' : 'v', down + across);
    }
}

void svg_write_path(FILE *out, const CellList *path)
{
    int32_t at = 0;
    while (at + 1 < path->count && !ferror(out)) {
        fprintf(out, "<path d=\"M%d %d", path->cells[at].column, path->cells[at].row);
        for (int32_t turns = 0; turns < TURNS_PER_PATH && at + 1 < path->count; turns++) {
            const Cell from = path->cells[at];
            at = stretch_end(path, at);
            const Cell to = path->cells[at];
            write_stretch(out, to.row - from.row, to.column - from.column);
        }
        fputs("\"/>\n", out);
    }
}

static void write_solution(FILE *out, const CellList *path)
{
    fputs("<g id=\"solution\" fill=\"none\" stroke=\"#d62828\" stroke-width=\".4\" stroke-linecap=\"round\" "
          "stroke-linejoin=\"round\">\n",
          out);
    svg_write_path(out, path);
    fputs("</g>\n", out);
}

static int32_t ring_radius(const Grid *grid)
{
    return max_int(grid->rows, grid->columns) / RING_SHARE;
}

/* Letters tell the ends apart in black and white. Where they are too small to find, a ring points to them. */
void svg_write_end(FILE *out, const Grid *grid, Cell cell, char letter, const char *colour)
{
    const int32_t ring = ring_radius(grid);
    fprintf(
        out,
        "<g transform=\"translate(%d %d)\"><circle r=\".47\" fill=\"%s\"/><text y=\".25\" font-size=\".7\" "
        "font-family=\"sans-serif\" font-weight=\"bold\" text-anchor=\"middle\" fill=\"#fff\">%c</text>",
        cell.column, cell.row, colour, letter);
    if (ring > 1) {
        fprintf(out,
                "<circle r=\"1\" transform=\"scale(%d)\" fill=\"none\" stroke=\"%s\" stroke-width=\".2\"/>",
                ring, colour);
    }
    fputs("</g>\n", out);
}

/* A wide maze lies along the paper's long side. */
static void write_page(FILE *out, const Maze *maze, int32_t margin)
{
    const int32_t width = maze->grid.columns - 1 + 2 * margin;
    const int32_t height = maze->grid.rows - 1 + 2 * margin;
    const int32_t square_um =
        min_int(MAX_SQUARE_MM * PERMILLE, min_int(PAGE_SHORT_MM * PERMILLE / min_int(width, height),
                                                  PAGE_LONG_MM * PERMILLE / max_int(width, height)));
    fprintf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%dmm\" height=\"%dmm\" viewBox=\"%d %d %d %d\">\n",
        max_int(1, width * square_um / PERMILLE), max_int(1, height * square_um / PERMILLE), -margin, -margin,
        width, height);
    fprintf(out, "<title>Maze, %d by %d</title>\n", maze_place_rows(maze), maze_place_columns(maze));
    fprintf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n", -margin, -margin,
            width, height);
}

void maze_write_svg(FILE *out, const Maze *maze, const CellList *solution)
{
    write_page(out, maze, 1 + 2 * ring_radius(&maze->grid));
    svg_write_ground(out, maze, "#b5731a");
    write_walls(out, maze);
    if (solution != NULL && solution->count > 0) {
        write_solution(out, solution);
    }
    svg_write_costs(out, maze);
    for (int32_t i = 0; i < maze->goals.count; i++) {
        svg_write_end(out, &maze->grid, maze->goals.cells[i], 'E', "#1d4ed8");
    }
    if (cell_exists(maze->start)) {
        svg_write_end(out, &maze->grid, maze->start, 'S', "#15803d");
    }
    fputs("</svg>\n", out);
}
