#include "render/ground.h"

enum { SMALLEST_LETTERED_POINTS = 17, SMALLEST_LETTER = 8 };

static bool is_lettered(const Ui *ui, float side)
{
    return side >= (float)ui_px(ui, SMALLEST_LETTERED_POINTS);
}

bool descent_is_dense(const Ui *ui, const BoardLayout *layout)
{
    return !is_lettered(ui, (float)layout->side);
}

/* A place in a cell, measured in cells from its middle. */
static Point at(Point centre, float side, float across, float down)
{
    return (Point){centre.x + across * side, centre.y + down * side};
}

static Rect rect_between(Point top_left, Point bottom_right)
{
    const int32_t x = round_to_pixel(top_left.x);
    const int32_t y = round_to_pixel(top_left.y);
    return (Rect){x, y, round_to_pixel(bottom_right.x) - x, round_to_pixel(bottom_right.y) - y};
}

static void draw_letter(Ui *ui, Point centre, float size, char letter, Colour colour)
{
    draw_glyph_centred(ui->canvas, (Font){max_int(round_to_pixel(size), SMALLEST_LETTER), true},
                       (uint32_t)letter, centre, colour);
}

/* Turf on a bracket of stone. */
static void draw_foothold(Ui *ui, Point centre, float side)
{
    const Theme *theme = ui->theme;
    const Rect turf = rect_between(at(centre, side, -0.42F, -0.26F), at(centre, side, 0.42F, 0.2F));
    if (!is_lettered(ui, side)) {
        draw_fill(ui->canvas, turf, theme->green);
        return;
    }
    draw_triangle(ui->canvas, at(centre, side, -0.38F, 0.14F), at(centre, side, 0.38F, 0.14F),
                  at(centre, side, -0.06F, 0.48F), colour_mix(theme->floor, theme->wall, 0.6F));
    draw_box(ui->canvas, turf, 0.13F * side, theme->green);
    draw_fill(ui->canvas, rect_between(at(centre, side, -0.33F, -0.26F), at(centre, side, 0.33F, -0.21F)),
              colour_mix(theme->green, theme->player, 0.6F));
    draw_letter(ui, rect_centre(turf), 0.32F * side, 'G', theme->background);
}

static void draw_blocker(Ui *ui, Point centre, float side)
{
    const Theme *theme = ui->theme;
    const Colour red = colour_mix(theme->floor, theme->exit, 0.82F);
    const float size = is_lettered(ui, side) ? side : 0.8F * side;
    draw_triangle(ui->canvas, at(centre, size, 0, -0.42F), at(centre, size, 0.32F, 0.32F),
                  at(centre, size, -0.32F, 0.32F), red);
    if (is_lettered(ui, side)) {
        draw_triangle(ui->canvas, at(centre, side, -0.35F, -0.1F), at(centre, side, -0.1F, 0.32F),
                      at(centre, side, -0.38F, 0.32F), red);
        draw_triangle(ui->canvas, at(centre, side, 0.35F, -0.1F), at(centre, side, 0.38F, 0.32F),
                      at(centre, side, 0.1F, 0.32F), red);
        draw_letter(ui, at(centre, side, 0, 0.12F), 0.32F * side, 'R', theme->background);
    }
}

static void draw_gap(Ui *ui, Point centre, float side)
{
    const Theme *theme = ui->theme;
    const Colour yellow = colour_mix(theme->floor, theme->gold, 0.62F + theme->rim);
    if (!is_lettered(ui, side)) {
        draw_ring(ui->canvas, centre, 0.26F * side, 1, yellow);
        return;
    }
    draw_disc(ui->canvas, centre, 0.32F * side, yellow);
    draw_disc(ui->canvas, at(centre, side, 0, -0.015F), 0.27F * side, theme->background);
    draw_letter(ui, centre, 0.32F * side, 'Y', yellow);
}

void draw_descent_cell(Ui *ui, Point centre, float side, Tile tile)
{
    static void (*const DRAW[])(Ui *, Point, float) = {
        [TILE_FLOOR] = draw_foothold, [TILE_WALL] = draw_blocker, [TILE_VOID] = draw_gap};
    DRAW[tile](ui, centre, side);
}
