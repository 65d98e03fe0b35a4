/* The ground is laid from the bottom up: floor, mist, what lies flat, and last what stands, row by row from
 * the north, so that each wall's face and shadow fall on what is south of it. */
#include "render/ground.h"

#include <math.h>

#include "base/random.h"
#include "render/world/materials.h"

enum { SMALLEST_TILE = 5 }; /* in pixels: smaller cells are plain squares */

typedef struct {
    Ui *ui;
    const BoardLayout *layout;
    const Ground *ground;
} Site;

#define FOR_CELLS_AND_RIM(cell, layout)                                                                      \
    for (Cell cell = {(layout)->first.row - 1, 0}; (cell).row <= (layout)->end.row; (cell).row++)            \
        for ((cell).column = (layout)->first.column - 1; (cell).column <= (layout)->end.column;              \
             (cell).column++)

static float paint_at(const Ground *ground, Cell cell)
{
    return ground->paint != NULL && grid_contains(ground->grid, cell)
               ? ground->paint[grid_index(ground->grid, cell)]
               : 0;
}

static Stuff stuff_at(const Site *site, Cell cell)
{
    static const Stuff STUFFS[][3] = {[TERRAIN_WALLS] = {STUFF_FLOOR, STUFF_WALL, STUFF_WATER},
                                      [TERRAIN_FLOOD] = {STUFF_GREEN, STUFF_BLUE, STUFF_FLOOR},
                                      [TERRAIN_LEDGES] = {STUFF_FLOOR, STUFF_FLOOR, STUFF_FLOOR}};
    const Ground *ground = site->ground;
    if (!grid_contains(ground->grid, cell)) {
        return site->layout->rim > 0 ? STUFF_WALL : STUFF_FLOOR;
    }
    return paint_at(ground, cell) >= 1 ? STUFF_PAINT : STUFFS[ground->terrain][grid_tile(ground->grid, cell)];
}

static bool is_of(const Site *site, Cell cell, Stuff stuff)
{
    const Ground *ground = site->ground;
    if (stuff == STUFF_AIMED) {
        return grid_contains(ground->grid, cell) && ground->aimed[grid_index(ground->grid, cell)];
    }
    return stuff_at(site, cell) == stuff;
}

/* The view, grown by `width` on each side where the board ends. */
static Rect view_with(const BoardLayout *layout, int32_t width)
{
    const Rect view = layout->view;
    const Rect board = layout->rect;
    const int32_t left = view.x == board.x ? width : 0;
    const int32_t top = view.y == board.y ? width : 0;
    return (Rect){view.x - left, view.y - top,
                  left + view.width + (rect_right(view) == rect_right(board) ? width : 0),
                  top + view.height + (rect_bottom(view) == rect_bottom(board) ? width : 0)};
}

static void lay_floor(const Site *site)
{
    const BoardLayout *layout = site->layout;
    const Sheet sheet = sheet_of(site->ui, site->ground->place, STUFF_FLOOR, layout->side);
    const int32_t step = sheet.cells;
    const Cell first = {(layout->first.row / step - 1) * step, (layout->first.column / step - 1) * step};
    for (Cell cell = first; sheet.image != NULL && cell.row <= layout->end.row; cell.row += step) {
        for (cell.column = first.column; cell.column <= layout->end.column; cell.column += step) {
            const Rect rect = layout_rect(layout, cell);
            draw_image(site->ui->canvas, sheet.image, rect.x, rect.y);
        }
    }
    Canvas *canvas = site->ui->canvas;
    canvas->covered = sheet.image != NULL ? rect_intersect(layout->view, canvas->clip) : (Rect){0};
}

static Colour mist_at(const Ground *ground, Cell cell)
{
    return grid_is_floor(ground->grid, cell) ? ground->mist[grid_index(ground->grid, cell)] : 0;
}

/* Mist also lies in the rounded corners of a wall's cell, and is thicker in some places than in others. */
static void lay_mist(const Site *site)
{
    const Ground *ground = site->ground;
    Canvas *canvas = site->ui->canvas;
    const int32_t nook = site->layout->side / 4 + 1;
    FOR_CELLS_IN_VIEW (cell, site->layout) {
        const Rect rect = layout_rect(site->layout, cell);
        const bool open = grid_is_floor(ground->grid, cell);
        Colour billows[GRADIENT_CORNERS];
        for (int32_t i = 0; i < GRADIENT_CORNERS; i++) {
            const Cell beside = {cell.row, cell.column + i % 2 * 2 - 1};
            const Cell beyond = {cell.row + i / 2 * 2 - 1, cell.column};
            if (!open && grid_is_floor(ground->grid, beyond)) {
                draw_fill(canvas,
                          (Rect){rect.x + i % 2 * (rect.width - nook), rect.y + i / 2 * (rect.height - nook),
                                 nook, nook},
                          mist_at(ground, beside));
            }
            const Cell corner = {cell.row + i / 2, cell.column + i % 2};
            const uint64_t chance = random_mix((uint64_t)corner.row, (uint64_t)corner.column);
            billows[i] = colour_mix(FULL_LIGHT, colour_mix(0xFF585858, 0xFFA0A0A0, (float)(chance % 64) / 64),
                                    (float)(mist_at(ground, cell) >> 24) / 255);
        }
        if (mist_at(ground, cell) >> 24 != 0) {
            draw_fill(canvas, rect, mist_at(ground, cell));
            if (site->ui->theme == &STANDARD_THEME) {
                draw_light(canvas, rect, billows);
            }
        }
    }
}

static void lay_mass(const Site *site, Stuff stuff)
{
    const BoardLayout *layout = site->layout;
    Sheet sheet = {0};
    FOR_CELLS_AND_RIM (cell, layout) {
        if (!is_of(site, cell, stuff)) {
            continue;
        }
        if (sheet.side == 0) {
            sheet = sheet_of(site->ui, site->ground->place, stuff, layout->side);
        }
        Around around;
        for (int32_t i = 0; i < 9; i++) {
            around.has[i / 3][i % 3] =
                is_of(site, (Cell){cell.row + i / 3 - 1, cell.column + i % 3 - 1}, stuff);
        }
        const bool on_rim = !grid_contains(site->ground->grid, cell);
        draw_mass_tile(site->ui, &sheet, layout, cell, &around,
                       on_rim ? rect_inset(layout->rect, -layout->rim, -layout->rim) : (Rect){0});
    }
}

/* Paint that has not yet covered its cell runs in as a tongue from each neighbour that is further on. */
static void pour_paint(const Site *site)
{
    const BoardLayout *layout = site->layout;
    Ui *ui = site->ui;
    FOR_CELLS_IN_VIEW (cell, layout) {
        const float cover = paint_at(site->ground, cell);
        if (cover <= 0 || cover >= 1) {
            continue;
        }
        const Point centre = layout_centre(layout, cell);
        const float width = layout_length(layout, 0.88F * ease_out(cover));
        draw_token(ui->canvas, centre, width / 2, layout_length(layout, 0.36F), ui->theme->paint);
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            const Cell source = cell_step(cell, direction);
            if (paint_at(site->ground, source) > cover) {
                draw_line(ui->canvas, layout_centre(layout, source), centre, width, ui->theme->paint);
            }
        }
    }
}

/* Runs of one colour, since there may be a cell for every pixel. */
static void lay_squares(const Site *site)
{
    const BoardLayout *layout = site->layout;
    Colour colours[STUFF_COUNT];
    for (Stuff stuff = 0; stuff < STUFF_COUNT; stuff++) {
        colours[stuff] = material_of(site->ui->theme, site->ground->place, stuff).colour;
    }
    draw_fill(site->ui->canvas, view_with(layout, layout->rim), colours[STUFF_WALL]);
    FOR_CELLS_IN_VIEW (cell, layout) {
        const Stuff stuff = stuff_at(site, cell);
        Rect run = layout_rect(layout, cell);
        for (; cell.column + 1 < layout->end.column &&
               stuff_at(site, cell_step(cell, DIRECTION_RIGHT)) == stuff;
             cell.column++) {
            run.width += layout->side;
        }
        draw_fill(site->ui->canvas, run, colours[stuff]);
    }
}

static void lay_tiles(const Site *site, Rect clip)
{
    const BoardLayout *layout = site->layout;
    Canvas *canvas = site->ui->canvas;
    const Rect whole = canvas_clip(canvas, rect_intersect(view_with(layout, layout->rim / 2), clip));
    lay_floor(site);
    if (site->ground->mist != NULL) {
        lay_mist(site);
    }
    canvas_clip(canvas, whole);
    if (site->ground->terrain == TERRAIN_FLOOD) {
        lay_mass(site, STUFF_BLUE);
        lay_mass(site, STUFF_PAINT);
        lay_mass(site, STUFF_GREEN);
    } else {
        lay_mass(site, STUFF_WATER);
        lay_mass(site, STUFF_PAINT);
    }
    pour_paint(site);
    lay_mass(site, STUFF_WALL);
    if (site->ground->aimed != NULL) {
        lay_mass(site, STUFF_AIMED);
    }
}

void draw_ground(Ui *ui, const BoardLayout *layout, const Ground *ground)
{
    const Site site = {ui, layout, ground};
    const Rect clip = ui->canvas->clip;
    canvas_clip(ui->canvas, rect_intersect(view_with(layout, layout->rim + layout->side / 2), clip));
    if (layout->side < SMALLEST_TILE || ui_only_lays_out(ui)) {
        lay_squares(&site);
    } else {
        lay_tiles(&site, clip);
    }
    if (ground->terrain == TERRAIN_LEDGES) {
        FOR_CELLS_IN_VIEW (cell, layout) {
            draw_descent_cell(ui, layout_centre(layout, cell), (float)layout->side,
                              grid_tile(ground->grid, cell));
        }
    }
    canvas_clip(ui->canvas, clip);
}

void draw_ground_sample(Ui *ui, Rect square, Place place, Terrain terrain, Tile tile, bool painted)
{
    if (terrain == TERRAIN_WALLS && tile == TILE_WALL) { /* its face needs room too */
        square = (Rect){square.x + square.width / 12, square.y, square.width * 5 / 6, square.width * 5 / 6};
    }
    const Grid grid = {1, 1, (uint8_t[]){(uint8_t)tile}};
    draw_ground(ui, &(BoardLayout){.rect = square, .view = square, .side = square.width, .end = {1, 1}},
                &(Ground){place, &grid, terrain, .paint = (float[]){painted ? 1.0F : 0.0F}});
}

static bool is_even(const Colour corners[GRADIENT_CORNERS], Colour light)
{
    return corners[0] == light && corners[1] == light && corners[2] == light && corners[3] == light;
}

void draw_ground_light(Ui *ui, const BoardLayout *layout, CellLight light, const void *source)
{
    enum { LONGEST_RUN = 8 };
    const Rect clip = ui->canvas->clip;
    const int32_t face = layout->rim > 0 ? layout->side / 9 : 0;
    Rect lit = view_with(layout, layout->rim);
    lit.height += rect_bottom(lit) > rect_bottom(layout->rect) ? face : 0;
    canvas_clip(ui->canvas, rect_intersect(lit, clip));
    FOR_CELLS_AND_RIM (cell, layout) {
        Colour corners[GRADIENT_CORNERS];
        light(source, cell, corners);
        Rect rect = layout_rect(layout, cell);
        rect.height += cell.row == layout->end.row ? face : 0;
        /* Most of a board is evenly dark, and long rows are painted much faster than short ones. A run ends
         * at fixed columns, so that a change of light repaints little beside it. */
        while (cell.column < layout->end.column && cell.column % LONGEST_RUN != 0 &&
               is_even(corners, corners[0])) {
            Colour next[GRADIENT_CORNERS];
            light(source, cell_step(cell, DIRECTION_RIGHT), next);
            if (!is_even(next, corners[0])) {
                break;
            }
            cell.column++;
            rect.width += layout->side;
        }
        draw_light(ui->canvas, rect, corners);
    }
    canvas_clip(ui->canvas, clip);
}

BoardLayout draw_descent_grid(Ui *ui, const Grid *grid, Rect room)
{
    enum { LABEL_POINTS = 22, CRAG_POINTS = 10 };
    const int32_t crag = ui_px(ui, CRAG_POINTS);
    const Rect within = rect_inset(room, crag, crag);
    const Rect labelled = rect_inset(within, ui_px(ui, LABEL_POINTS), ui_px(ui, LABEL_POINTS) / 2);
    const bool numbered = layout_fit(grid, labelled).side >= ui_px(ui, 18);
    BoardLayout layout = layout_fit(grid, numbered ? labelled : within);
    layout.rect.y = layout.view.y += numbered ? ui_px(ui, LABEL_POINTS) / 2 : 0;
    layout.rim = min_int(crag, layout.side);
    draw_ground(ui, &layout, &(Ground){PLACE_CLIFF, grid, .terrain = TERRAIN_LEDGES});
    if (numbered) {
        draw_grid_numbers(ui, &layout, NO_CELL);
    }
    return layout;
}
