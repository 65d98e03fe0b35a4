/* Light is known for each cell of floor, but is painted from the corners where four cells meet. A corner
 * takes the light of the floor around it, and each cell is lit between its four corners. So light runs
 * smoothly along a corridor, and a wall is bright on the side that faces it and dark on the other. Whether
 * floor is lit at all is left to the cell itself, which keeps the light's edge as sharp as the rule. */
#include "game/campaign/drawing.h"

typedef struct {
    const Shades *shades;
    const Grid *grid;
    const Lighting *lighting;
    Shine corners[ARENA_ROWS + 3][ARENA_COLUMNS + 3]; /* the top left ones of the cells and of their rim */
} Lantern;

static Shine shine_on_corner(const Lantern *lantern, Cell corner)
{
    float most = 0;
    float weight = 0;
    float heat = 0;
    for (int32_t i = 0; i < GRADIENT_CORNERS; i++) {
        const Cell cell = {corner.row - i / 2, corner.column - i % 2};
        if (grid_is_floor(lantern->grid, cell)) {
            const Shine shine = lantern->lighting->at[cell.row][cell.column];
            most = shine.lit > most ? shine.lit : most;
            weight += shine.lit;
            heat += shine.lit * shine.heat;
        }
    }
    return (Shine){most, most > 0 ? heat / weight : 0};
}

static Colour shade_of(const Shades *shades, Shine shine)
{
    if (shine.lit <= 0) {
        return shades->dark;
    }
    const Colour lit = shine.heat < 0.5F ? colour_mix(shades->far, shades->middle, 2 * shine.heat)
                                         : colour_mix(shades->middle, shades->near, 2 * shine.heat - 1);
    return colour_mix(shades->dark, lit, shine.lit);
}

static void light_cell(const void *source, Cell cell, Colour corners[GRADIENT_CORNERS])
{
    const Lantern *lantern = source;
    for (int32_t i = 0; i < GRADIENT_CORNERS; i++) {
        Shine shine = lantern->corners[cell.row + 1 + i / 2][cell.column + 1 + i % 2];
        if (grid_is_floor(lantern->grid, cell)) {
            shine.lit = lantern->lighting->at[cell.row][cell.column].lit;
        }
        corners[i] = shade_of(lantern->shades, shine);
    }
}

/* A spark on every lit cell, and a bar wherever the next step would leave the light. */
static void draw_lit_marks(Ui *ui, const BoardLayout *layout, const Lantern *lantern, Cell cell)
{
    const float lit = lantern->lighting->at[cell.row][cell.column].lit;
    const Rect rect = layout_rect(layout, cell);
    const int32_t spark = max_int(layout->side / 11, 2);
    draw_fill(ui->canvas, rect, colour_fade(ui->theme->lit_floor, lit));
    draw_box(ui->canvas, rect_centred_in(rect, spark, spark), (float)(spark - 2) / 2,
             colour_fade(ui->theme->flame, 0.6F * lit));
    for (Direction edge = 0; edge < DIRECTION_COUNT; edge++) {
        const Cell next = cell_step(cell, edge);
        const float drop =
            grid_is_floor(lantern->grid, next) ? lit - lantern->lighting->at[next.row][next.column].lit : 0;
        if (drop > 0) {
            const Colour ember = colour_fade(ui->theme->runner, drop);
            draw_cell_edge(ui, layout, cell, edge, layout->side * 2 / 5, colour_fade(ember, 0.12F));
            draw_cell_edge(ui, layout, cell, edge, layout->side / 5, colour_fade(ember, 0.25F));
            draw_cell_edge(ui, layout, cell, edge, max_int(layout->side / 11, 2), ember);
        }
    }
}

void draw_lantern_light(Ui *ui, const BoardLayout *layout, const Grid *grid, const Lighting *lighting)
{
    Lantern lantern = {.shades = &ui->theme->lantern, .grid = grid, .lighting = lighting};
    for (Cell corner = layout->first; corner.row <= layout->end.row; corner.row++) {
        for (corner.column = layout->first.column; corner.column <= layout->end.column; corner.column++) {
            lantern.corners[corner.row + 1][corner.column + 1] = shine_on_corner(&lantern, corner);
        }
    }
    draw_ground_light(ui, layout, light_cell, &lantern);
    FOR_CELLS_IN_VIEW (cell, layout) {
        if (grid_is_floor(grid, cell) && lighting->at[cell.row][cell.column].lit > 0) {
            draw_lit_marks(ui, layout, &lantern, cell);
        }
    }
}
