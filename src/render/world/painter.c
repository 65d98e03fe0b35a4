#include "render/world/painter.h"

#include <math.h>

void paint_wedge(const Painter *painter, Point left, Point top, Point right, Colour colour)
{
    draw_triangle(painter->canvas, at(painter, left.x, left.y), at(painter, top.x, top.y),
                  at(painter, right.x, right.y), colour);
}

bool painter_may_shine(const Painter *painter, Point point)
{
    const int32_t margin = round_to_pixel(8 * painter->unit);
    return !rect_holds(rect_inset(painter->scenery->text, -margin, -margin), point) &&
           !rect_holds(painter->scenery->board, point);
}

void paint_shine(const Painter *painter, Point where, float core, float reach, Colour colour)
{
    const Point centre = at(painter, where.x, where.y);
    if (painter_may_shine(painter, centre)) {
        draw_glow(painter->canvas, centre, reach * painter->unit, colour_fade(colour, 0.45F));
        draw_disc(painter->canvas, centre, core * painter->unit, colour);
    }
}

void paint_part(const Painter *painter, Part part, Colour colour)
{
    const float half = part.width / 2;
    const Point corner = at(painter, part.x - half, part.y + part.height);
    const Point foot = at(painter, part.x + half, part.y);
    Rect rect = {round_to_pixel(corner.x), round_to_pixel(corner.y), 0, 0};
    rect.width = max_int(round_to_pixel(foot.x) - rect.x, 1);
    rect.height = max_int(round_to_pixel(foot.y) - rect.y, 1);
    if (part.form == SPIRE) {
        paint_wedge(painter, (Point){part.x - half, part.y}, (Point){part.x, part.y + part.height},
                    (Point){part.x + half, part.y}, colour);
        return;
    }
    if (part.form == WINDOW && painter_may_shine(painter, rect_centre(rect))) {
        paint_shine(painter, (Point){part.x, part.y + part.height / 2}, 0, 2.2F * part.height, FLAME);
        colour = FLAME;
    }
    /* An arch is the top of a box with round ends. */
    const Rect clip = canvas_clip(painter->canvas, rect);
    rect.height += part.form == ARCH || part.form == WINDOW ? rect.width : 0;
    draw_box(painter->canvas, rect, part.form == BLOCK ? 0 : (float)rect.width, colour);
    canvas_clip(painter->canvas, clip);
}

void paint_wash(const Painter *painter, float thickest, float gone, Colour colour)
{
    const float from = at(painter, 0, thickest).y;
    const float to = at(painter, 0, gone).y;
    for (int32_t y = round_to_pixel(fminf(from, to)); y < round_to_pixel(fmaxf(from, to)); y++) {
        const float share = clamp_unit(((float)y - to) / (from - to));
        draw_fill(painter->canvas, (Rect){0, y, painter->canvas->bitmap.width, 1},
                  colour_fade(colour, share * share));
    }
}
