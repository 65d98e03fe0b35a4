#include "ui/page.h"

#include "render/widgets.h"

enum { FADE_MS = 160 };

Rect begin_page(const Screen *screen, Ui *ui, const KeyLine *keys, int32_t width, int32_t height)
{
    Rect page = ui_page(ui);
    draw_backdrop(ui, ui_px(ui, width));
    draw_key_line(ui, &page, keys);
    page = rect_inset(page, 0, ui_px(ui, 8));
    Rect column =
        rect_centred_in(page, min_int(ui_px(ui, width), page.width), min_int(ui_px(ui, height), page.height));
    return slide_in(ui, column, screen->shown_at);
}

Rect slide_in(Ui *ui, Rect rect, Time since)
{
    rect.y += round_to_pixel(8 * ui->scale * (1 - ease_out(ui_progress(ui, since, FADE_MS))));
    return rect;
}

void fade_in(Ui *ui, Time since)
{
    /* Band after band from the top, so that each frame repaints a few of them and not the whole window. */
    enum { BANDS = 24, BAND_MS = 24 };
    Rect rest = canvas_area(ui->canvas);
    for (int32_t band = 0; band < BANDS; band++) {
        const float lit = ui_progress(ui, since + (Time)band * FADE_MS / BANDS, BAND_MS);
        draw_fill(ui->canvas, rect_cut_top(&rest, rest.height / (BANDS - band)),
                  colour_fade(ui->theme->background, 0.7F * (1 - lit)));
    }
}
