#include "ui/page.h"

#include <math.h>

#include "render/widgets.h"

enum { SLIDE_MS = 160 };

void draw_page_scenery(Ui *ui, Place place, Rect column)
{
    const Rect window = canvas_area(ui->canvas);
    column = (Rect){column.x, 0, column.width, window.height};
    Scenery scenery = scenery_around(ui, place, FULL_MOON, column, column);
    scenery.horizon = window.height * 4 / 5;
    draw_scenery(ui, &scenery);
}

Rect begin_page(const Screen *screen, Ui *ui, const KeyLine *keys, int32_t width, int32_t height)
{
    Rect page = ui_page(ui);
    draw_key_line(ui, &page, keys);
    page = rect_inset(page, 0, ui_px(ui, 8));
    Rect column =
        rect_centred_in(page, min_int(ui_px(ui, width), page.width), min_int(ui_px(ui, height), page.height));
    draw_page_scenery(ui, screen->kind->place, column);
    return slide_in(ui, column, screen->shown_at);
}

Rect slide_in(Ui *ui, Rect rect, Time since)
{
    rect.y += round_to_pixel(8 * ui->scale * (1 - ease_out(ui_progress(ui, since, SLIDE_MS))));
    return rect;
}

/* The dark is plain strips, which cost little, and a ring hides their steps. */
static void draw_iris(Ui *ui, Point centre, float openness)
{
    enum { STRIP = 6 };
    const Rect all = canvas_area(ui->canvas);
    const float radius =
        openness * openness *
        hypotf(fmaxf(centre.x, (float)all.width - centre.x), fmaxf(centre.y, (float)all.height - centre.y));
    const float outer = radius + STRIP + 2;
    const Colour dark = ui->theme->background;
    if (openness >= 1) {
        return;
    }
    for (int32_t y = 0; y < all.height; y += STRIP) {
        const float farthest = fmaxf(fabsf((float)y - centre.y), fabsf((float)(y + STRIP) - centre.y));
        const float half = sqrtf(fmaxf((outer - 1) * (outer - 1) - farthest * farthest, 0));
        const int32_t right = round_to_pixel(centre.x + half);
        draw_fill(ui->canvas, (Rect){0, y, round_to_pixel(centre.x - half), STRIP}, dark);
        draw_fill(ui->canvas, (Rect){right, y, all.width - right, STRIP}, dark);
    }
    draw_ring(ui->canvas, centre, outer, outer - radius, dark);
    draw_ring(ui->canvas, centre, radius + 1, 2 * ui->scale, colour_fade(ui->theme->gold, 1 - openness));
}

void open_iris(Ui *ui, Point centre, Time since)
{
    /* It is never quite shut, so that the player is seen from the first frame. */
    draw_iris(ui, centre, 1 - 0.85F * (1 - ease_out(ui_progress(ui, since, IRIS_OPENING_MS))));
}

void close_iris(Ui *ui, Point centre, Time since)
{
    const float progress = ui_progress(ui, since, IRIS_CLOSING_MS);
    draw_iris(ui, centre, ui->calm ? 1 : 1 - 0.9F * progress);
}
