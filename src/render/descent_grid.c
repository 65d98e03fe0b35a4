#include "render/descent_grid.h"

#include "render/text.h"

enum { SMALLEST_LETTERED_POINTS = 15, LABEL_POINTS = 22 };

bool descent_is_dense(const Ui *ui, const BoardLayout *layout)
{
    return layout->side < ui_px(ui, SMALLEST_LETTERED_POINTS);
}

static void draw_cell(Ui *ui, const BoardLayout *layout, Cell cell, Tile tile)
{
    const Theme *theme = ui->theme;
    const struct {
        char letter;
        Colour ground;
        Colour ink;
        float half;
        float roundness;
    } looks[] = {
        [TILE_FLOOR] = {'G', theme->green, theme->background, 0.47F, 0.08F},
        [TILE_WALL] = {'R', theme_red(theme), theme->exit, 0.38F, 0.03F},
        [TILE_VOID] = {'Y', theme_yellow(theme), theme->gold, 0.38F, 1},
    };
    const Point centre = layout_centre(layout, cell);
    const bool lettered = !descent_is_dense(ui, layout);
    const bool tiny_and_closed = !lettered && tile != TILE_FLOOR;
    draw_token(ui->canvas, centre, layout_length(layout, looks[tile].half - (tiny_and_closed ? 0.17F : 0)),
               layout_length(layout, looks[tile].roundness),
               tiny_and_closed ? colour_mix(looks[tile].ground, looks[tile].ink, 0.25F) : looks[tile].ground);
    if (lettered) {
        draw_glyph_centred(ui->canvas, (Font){max_int(layout->side * 2 / 5, 8), true},
                           (uint32_t)looks[tile].letter, centre, looks[tile].ink);
    }
}

BoardLayout draw_descent_grid(Ui *ui, const Grid *grid, Rect room)
{
    const int32_t margin = ui_px(ui, LABEL_POINTS);
    const bool numbered = layout_fit(grid, rect_inset(room, margin, margin)).side >= ui_px(ui, 18);
    const BoardLayout layout = layout_fit(grid, numbered ? rect_inset(room, margin, margin) : room);
    draw_board_frame(ui, &layout, ui->theme->line);
    draw_fill(ui->canvas, layout.view, ui->theme->floor);
    FOR_CELLS_IN_VIEW (cell, &layout) {
        draw_cell(ui, &layout, cell, grid_tile(grid, cell));
    }
    if (numbered) {
        draw_grid_numbers(ui, &layout, NO_CELL);
    }
    return layout;
}
