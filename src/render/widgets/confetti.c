#include "render/widgets.h"

#include <math.h>

#include "base/random.h"

enum { SCRAPS = 90, FLIGHT_MS = 1600, STAGGER_MS = 400, SEED = 4 };

static float random_share(Random *random)
{
    return (float)random_below(random, PERMILLE) / PERMILLE;
}

static void draw_scrap(Ui *ui, Random *random, bool from_left, Colour colour, Time since)
{
    const Rect screen = canvas_area(ui->canvas);
    const float range = 0.05F + 0.45F * random_share(random);
    const float peak = 0.45F + 0.5F * random_share(random);
    const float spin = 6 + 12 * random_share(random);
    const float flown = ui_progress(ui, since + random_below(random, STAGGER_MS), FLIGHT_MS);
    if (flown <= 0 || flown >= 1) {
        return;
    }
    const float across = range * ease_out(flown);
    const Point centre = {(float)screen.width * (from_left ? across : 1 - across),
                          (float)screen.height * (1 - 4 * peak * flown * (1 - flown))};
    const Point arm = {4 * ui->scale * cosf(spin * flown), 4 * ui->scale * sinf(spin * flown)};
    draw_line(ui->canvas, (Point){centre.x - arm.x, centre.y - arm.y},
              (Point){centre.x + arm.x, centre.y + arm.y}, 5 * ui->scale,
              colour_fade(colour, clamp_unit(4 * (1 - flown))));
}

void draw_confetti(Ui *ui, Time since)
{
    const Theme *theme = ui->theme;
    const Colour colours[] = {theme->gold, theme->player, theme->paint, theme->zombie, theme->exit};
    Random random = {SEED};
    for (int32_t i = 0; i < SCRAPS; i++) {
        draw_scrap(ui, &random, i % 2 == 0, colours[i % COUNT_OF(colours)], since);
    }
}
