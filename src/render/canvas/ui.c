#include "render/ui.h"

#include <math.h>

enum {
    DESIGN_WIDTH = 1280,
    DESIGN_HEIGHT = 720,
    LEAST_WIDTH = 640,
    LEAST_HEIGHT = 360,
    MARGINS_IN_WIDTH = 32
};

static const float SMALLEST_SCALE = 0.8F;

static float scale_to_hold(const Canvas *canvas, float width, float height)
{
    return fminf((float)canvas->bitmap.width / width, (float)canvas->bitmap.height / height);
}

static float scale_asked(const Look *look, const Canvas *canvas)
{
    return fmaxf(scale_to_hold(canvas, DESIGN_WIDTH, DESIGN_HEIGHT), SMALLEST_SCALE) *
           (float)look->text_percent / 100;
}

static float largest_scale(const Canvas *canvas)
{
    return fmaxf(scale_to_hold(canvas, LEAST_WIDTH, LEAST_HEIGHT), SMALLEST_SCALE);
}

bool look_fits(const Look *look, const Canvas *canvas)
{
    return round_to_pixel(100 * scale_asked(look, canvas)) <= round_to_pixel(100 * largest_scale(canvas));
}

Ui ui_begin(Canvas *canvas, const Look *look, Time now, TextLog *log)
{
    canvas_begin(canvas, look->theme->background);
    if (log != NULL) {
        log->count = 0;
    }
    return (Ui){.canvas = canvas,
                .theme = look->theme,
                .calm = look->calm,
                .scale = fminf(scale_asked(look, canvas), largest_scale(canvas)),
                .now = now,
                .log = log};
}

void ui_fit_fingers(Ui *ui, float pixels_per_point)
{
    static const float FINGER_SCALE = 1.16F; /* a menu's row is then 44 of the window's points high */
    ui->is_touched = true;
    ui->scale = fminf(fmaxf(ui->scale, FINGER_SCALE * pixels_per_point), largest_scale(ui->canvas));
}

int32_t ui_px(const Ui *ui, int32_t points)
{
    return round_to_pixel((float)points * ui->scale);
}

Font ui_font(const Ui *ui, int32_t points)
{
    return (Font){ui_px(ui, points), false};
}

Font ui_bold(const Ui *ui, int32_t points)
{
    return (Font){ui_px(ui, points), true};
}

Rect ui_page(const Ui *ui)
{
    return rect_inset(canvas_area(ui->canvas), ui->canvas->bitmap.width / MARGINS_IN_WIDTH, 0);
}

float ui_progress(Ui *ui, Time start, Time duration)
{
    if (ui->calm || ui->now >= start + duration) {
        return 1;
    }
    ui->moving = true;
    return clamp_unit((float)((ui->now - start) / duration));
}
