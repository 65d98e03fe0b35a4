/* Light is known for each cell of floor, but is painted from the corners where four cells meet. A corner
 * takes the light of the floor around it, and each cell is a gradient between its four corners. So light runs
 * smoothly along a corridor, and a wall is bright on the side that faces it and dark on the other. Whether
 * floor is lit at all is left to the cell itself, which keeps the light's edge as sharp as the rule. */
#include "game/campaign/drawing.h"

#include "base/random.h"

enum { COURSES = 2, STONE_TINTS = 4 };

static const Colour SHADOW = 0xFF000000;
static const float LEAST_SPILL = 0.1F;

typedef struct {
    Colour floor; /* if it is lit */
    Colour wall;
    float spill; /* how much of its light reaches the next corner, over the top of a wall */
} Corner;

typedef struct {
    Ui *ui;
    const BoardLayout *layout;
    const Grid *grid;
    const Lighting *lighting;
    Corner corners[ARENA_ROWS + 1][ARENA_COLUMNS + 1]; /* each is the top left one of its cell */
} Cavern;

static Colour shade_at(const Shades *shades, float heat)
{
    return heat < 0.5F ? colour_mix(shades->far, shades->middle, 2 * heat)
                       : colour_mix(shades->middle, shades->near, 2 * heat - 1);
}

static Corner light_corner(const Cavern *cavern, Cell corner)
{
    const Theme *theme = cavern->ui->theme;
    float most = 0;
    float weight = 0;
    float heat = 0;
    for (int32_t i = 0; i < GRADIENT_CORNERS; i++) {
        const Cell cell = {corner.row - i / 2, corner.column - i % 2};
        if (grid_contains(cavern->grid, cell)) {
            const Shine shine = cavern->lighting->at[cell.row][cell.column];
            most = shine.lit > most ? shine.lit : most;
            weight += shine.lit;
            heat += shine.lit * shine.heat;
        }
    }
    if (most <= 0) {
        return (Corner){theme->lit_floor.far, theme->lit_wall.dark, 0};
    }
    return (Corner){shade_at(&theme->lit_floor, heat / weight),
                    colour_mix(theme->lit_wall.dark, shade_at(&theme->lit_wall, heat / weight), most),
                    most * (LEAST_SPILL + 0.24F * heat / weight)};
}

/* Without this, a wall would fade through grey between the light and the dark. */
static void catch_spill(Cavern *cavern, Cell place)
{
    const Grid *grid = cavern->grid;
    Corner *corner = &cavern->corners[place.row][place.column];
    float most = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Cell next = cell_step(place, direction);
        if (cell_exists(next) && next.row <= grid->rows && next.column <= grid->columns &&
            cavern->corners[next.row][next.column].spill > most) {
            most = cavern->corners[next.row][next.column].spill;
        }
    }
    if (most > corner->spill) {
        const float unlit = 1 - clamp_unit(corner->spill / LEAST_SPILL);
        corner->wall = colour_mix(corner->wall, cavern->ui->theme->runner, most * unlit);
    }
}

static void draw_rock(const Cavern *cavern, Cell cell)
{
    const bool is_floor = grid_is_floor(cavern->grid, cell);
    const float lit = cavern->lighting->at[cell.row][cell.column].lit;
    Colour colours[GRADIENT_CORNERS];
    for (int32_t i = 0; i < GRADIENT_CORNERS; i++) {
        const Corner *corner = &cavern->corners[cell.row + i / 2][cell.column + i % 2];
        colours[i] =
            is_floor ? colour_mix(cavern->ui->theme->lit_floor.dark, corner->floor, lit) : corner->wall;
    }
    draw_gradient(cavern->ui->canvas, layout_rect(cavern->layout, cell), colours);
}

/* Courses of stones, each a cell long and laid half a stone along from the one above. A wall with floor below
 * it shows its face, as if seen from a little to the south. */
static void draw_masonry(const Cavern *cavern, Cell cell)
{
    Canvas *canvas = cavern->ui->canvas;
    const int32_t side = cavern->layout->side;
    const int32_t joint = max_int(side / 24, 1);
    const Colour mortar = colour_fade(SHADOW, 0.13F);
    Rect rest = layout_rect(cavern->layout, cell);
    if (grid_is_floor(cavern->grid, cell_step(cell, DIRECTION_DOWN))) {
        draw_fill(canvas, rect_cut_bottom(&rest, side / 4), colour_fade(SHADOW, 0.27F));
    }
    for (int32_t course = 0; course < COURSES; course++) {
        Rect stone = rect_cut_top(&rest, rest.height / (COURSES - course));
        const uint64_t chance = hash_add((uint64_t)course, (uint64_t)grid_index(cavern->grid, cell));
        draw_fill(canvas, rect_cut_bottom(&stone, joint), mortar);
        rect_cut_left(&stone, side * (1 + 2 * course) / 4);
        draw_fill(canvas, rect_cut_left(&stone, joint), mortar);
        if (course == 0 && (chance >> 32) % STONE_TINTS == 0) {
            draw_fill(canvas, stone, colour_fade(SHADOW, 0.06F));
        }
    }
}

/* A spark on every lit cell, and a bar wherever the next step would leave the light. */
static void draw_lit_marks(const Cavern *cavern, Cell cell)
{
    Ui *ui = cavern->ui;
    const BoardLayout *layout = cavern->layout;
    const float lit = cavern->lighting->at[cell.row][cell.column].lit;
    Rect rect = layout_rect(layout, cell);
    const int32_t spark = max_int(layout->side / 11, 2);
    draw_fill(ui->canvas, rect_centred_in(rect, spark, spark),
              colour_fade(ui->theme->lit_wall.middle, 0.6F * lit));
    if (!grid_is_floor(cavern->grid, cell_step(cell, DIRECTION_UP))) {
        draw_fill(ui->canvas, rect_cut_top(&rect, layout->side / 7), colour_fade(SHADOW, 0.3F * lit));
    }
    for (Direction edge = 0; edge < DIRECTION_COUNT; edge++) {
        const Cell next = cell_step(cell, edge);
        const float drop =
            grid_is_floor(cavern->grid, next) ? lit - cavern->lighting->at[next.row][next.column].lit : 0;
        if (drop > 0) {
            const Colour ember = colour_fade(ui->theme->runner, drop);
            draw_cell_edge(ui, layout, cell, edge, layout->side * 2 / 5, colour_fade(ember, 0.12F));
            draw_cell_edge(ui, layout, cell, edge, layout->side / 5, colour_fade(ember, 0.25F));
            draw_cell_edge(ui, layout, cell, edge, max_int(layout->side / 11, 2), ember);
        }
    }
}

void draw_cavern(Ui *ui, const BoardLayout *layout, const Grid *grid, const Lighting *lighting)
{
    Cavern cavern = {.ui = ui, .layout = layout, .grid = grid, .lighting = lighting};
    for (Cell corner = {0, 0}; corner.row <= grid->rows; corner.row++) {
        for (corner.column = 0; corner.column <= grid->columns; corner.column++) {
            cavern.corners[corner.row][corner.column] = light_corner(&cavern, corner);
        }
    }
    for (Cell corner = {0, 0}; corner.row <= grid->rows; corner.row++) {
        for (corner.column = 0; corner.column <= grid->columns; corner.column++) {
            catch_spill(&cavern, corner);
        }
    }
    draw_board_frame(ui, layout, ui->theme->lit_wall.dark);
    FOR_CELLS_IN_VIEW (cell, layout) {
        if (!grid_is_floor(grid, cell)) {
            draw_rock(&cavern, cell);
            draw_masonry(&cavern, cell);
        } else if (lighting->at[cell.row][cell.column].lit > 0) {
            draw_rock(&cavern, cell);
            draw_lit_marks(&cavern, cell);
        } else {
            draw_fill(ui->canvas, layout_rect(layout, cell), ui->theme->lit_floor.dark);
        }
    }
}
