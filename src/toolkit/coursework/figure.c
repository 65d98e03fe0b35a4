#include "toolkit/worksheet.h"

#include "base/array.h"
#include "engine/levels/descent/descent.h"
#include "toolkit/write.h"

/* On paper, in micrometres. */
enum {
    MM = 1000,
    MARGIN = 7000, /* around the maze, for the numbers */
    MAX_SQUARE = 14000,
    MIN_NUMBER_HEIGHT = 2100,
    MAX_NUMBER_HEIGHT = 3400,
    MIN_NUMBER_SPACING = 3600,
    NUMBER_GAP = 1200,
    MIN_RULED_SQUARE = 2000, /* closer lines would turn the floor grey */
    RULE_WIDTH = 120,
};

typedef struct {
    int32_t square; /* in micrometres */
    int32_t step;   /* every so many rows and columns have a number */
} Scale;

static Scale scale_of(const Figure *figure)
{
    static const int32_t STEPS[] = {1, 2, 5, 10};
    const Grid *grid = &figure->maze->grid;
    const int32_t square = min_int(MAX_SQUARE, min_int((figure->width_mm * MM - 2 * MARGIN) / grid->columns,
                                                       (figure->height_mm * MM - 2 * MARGIN) / grid->rows));
    /* Numbers of three digits need half as much room again. */
    const int32_t spacing = grid->columns > 101 ? MIN_NUMBER_SPACING * 3 / 2 : MIN_NUMBER_SPACING;
    int32_t choice = 0;
    while (choice + 1 < COUNT_OF(STEPS) && STEPS[choice] * square < spacing) {
        choice++;
    }
    return (Scale){square, STEPS[choice]};
}

static double in_squares(Scale scale, int32_t micrometres)
{
    return (double)micrometres / scale.square;
}

/* Lines between all the squares, along which the eye finds a square's numbers. */
static void write_rules(FILE *out, const Grid *grid, Scale scale)
{
    fprintf(out, "<path transform=\"translate(-.5 -.5)\" stroke=\"#999\" stroke-width=\"%.3f\" d=\"",
            in_squares(scale, RULE_WIDTH));
    for (int32_t row = 0; row <= grid->rows; row++) {
        fprintf(out, "M0 %dh%d", row, grid->columns);
    }
    for (int32_t column = 0; column <= grid->columns; column++) {
        fprintf(out, "M%d 0v%d", column, grid->rows);
    }
    fputs("\"/>\n", out);
}

static void write_numbers(FILE *out, const Grid *grid, Scale scale)
{
    const double height =
        in_squares(scale, clamp_int(scale.square / 2, MIN_NUMBER_HEIGHT, MAX_NUMBER_HEIGHT));
    const double gap = .5 + in_squares(scale, NUMBER_GAP);
    const double half_digit = height * .36;
    fprintf(out, "<g font-size=\"%.2f\" text-anchor=\"middle\">\n", height);
    for (int32_t column = 0; column < grid->columns; column += scale.step) {
        fprintf(out, "<text x=\"%d\" y=\"%.2f\">%d</text><text x=\"%d\" y=\"%.2f\">%d</text>\n", column, -gap,
                column, column, grid->rows - 1 + gap + 2 * half_digit, column);
    }
    for (int32_t row = 0; row < grid->rows; row += scale.step) {
        fprintf(out, "<text x=\"%.2f\" y=\"%.2f\" text-anchor=\"end\">%d</text>", -gap, row + half_digit,
                row);
        fprintf(out, "<text x=\"%.2f\" y=\"%.2f\" text-anchor=\"start\">%d</text>\n", grid->columns - 1 + gap,
                row + half_digit, row);
    }
    fputs("</g>\n", out);
}

/* A row is one text, with a place for each of its letters. Those under the path are left blank. */
static void write_letters(FILE *out, const Grid *grid, const CellList *path)
{
    fputs("<g font-size=\".55\" text-anchor=\"middle\">\n", out);
    for (int32_t row = 0; row < grid->rows; row++) {
        fprintf(out, "<text y=\"%d.2\" x=\"0", row);
        for (int32_t column = 1; column < grid->columns; column++) {
            fprintf(out, " %d", column);
        }
        fputs("\">", out);
        for (int32_t column = 0; column < grid->columns; column++) {
            const Cell cell = {row, column};
            const char letter[] = {DESCENT_LETTERS[grid_tile(grid, cell)], '\0'};
            fputs(cells_find(path->cells, path->count, cell) < 0 ? letter : "&nbsp;", out);
        }
        fputs("</text>\n", out);
    }
    fputs("</g>\n", out);
}

void figure_write(FILE *out, const Figure *figure)
{
    const Maze *maze = figure->maze;
    const Grid *grid = &maze->grid;
    const Scale scale = scale_of(figure);
    const double margin = in_squares(scale, MARGIN);
    fprintf(out,
            "<svg role=\"img\" aria-label=\"Maze, %d by %d\" width=\"%dmm\" height=\"%dmm\" "
            "viewBox=\"%.2f %.2f %.2f %.2f\" text-rendering=\"geometricPrecision\">\n",
            grid->rows, grid->columns, (grid->columns * scale.square + 2 * MARGIN) / MM,
            (grid->rows * scale.square + 2 * MARGIN) / MM, -.5 - margin, -.5 - margin,
            grid->columns + 2 * margin, grid->rows + 2 * margin);
    svg_write_ground(out, maze, "#777");
    /* Walls are pale where letters or a black path must stand out, unless costly ground is pale already. */
    fprintf(out, "<g fill=\"none\" stroke=\"%s\" stroke-linecap=\"square\">\n",
            figure->descent || (figure->path.count > 0 && maze->costs == NULL) ? "#c4c4c4" : "#484848");
    svg_write_walls(out, grid);
    fputs("</g>\n", out);
    if (scale.square >= MIN_RULED_SQUARE) {
        write_rules(out, grid, scale);
    }
    write_numbers(out, grid, scale);
    if (figure->descent) {
        write_letters(out, grid, &figure->path);
    }
    if (figure->path.count > 0) {
        fputs("<g class=\"solution\" fill=\"none\" stroke=\"#000\" stroke-width=\".3\" "
              "stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
              out);
        svg_write_path(out, &figure->path);
        fputs("</g>\n", out);
    }
    svg_write_costs(out, maze);
    svg_write_end(out, grid, maze->start, 'S', "#000");
    svg_write_end(out, grid, maze->goals.cells[0], 'E', "#000");
    for (int32_t i = 0; figure->quiz != NULL && i < figure->quiz->count; i++) {
        const Cell cell = figure->quiz->answers[i].square;
        fprintf(out,
                "<g transform=\"translate(%d %d)\"><circle r=\".4\" fill=\"#fff\" stroke=\"#000\" "
                "stroke-width=\".05\"/>"
                "<text y=\".18\" font-size=\".5\" text-anchor=\"middle\">%d</text></g>\n",
                cell.column, cell.row, i + 1);
    }
    fputs("</svg>\n", out);
}
