/* Each place is painted from the back to the front: sky, stars, moon, and three rows of silhouettes, each
 * darker than the one behind, with mist between them. That takes thousands of shapes, so they go into the
 * canvas's backdrop once, and a frame only copies from it. All chance comes from a fixed seed, so a place
 * always looks the same. */
#include "render/world/painter.h"

#include <math.h>

static const Palette PALETTES[PLACE_COUNT] = {
    [PLACE_HEDGES] = {0xFF070A18, 0xFF30508A, 0xFF1B2E58, 0xFF122142, 0xFF0B1628, 0xFF6F93D0},
    [PLACE_MARSH] = {0xFF050F18, 0xFF2F6268, 0xFF1D4650, 0xFF11303A, 0xFF07181E, 0xFF8FCFC4},
    [PLACE_GRAVEYARD] = {0xFF0B0918, 0xFF604A80, 0xFF382C58, 0xFF231C3E, 0xFF0F0C1E, 0xFFB0A0DC},
    [PLACE_CATACOMBS] = {0xFF07060A, 0xFF130F12, 0xFF382C29, 0xFF261E1E, 0xFF0D0A0C, 0xFFFF9A3C},
    [PLACE_CLIFF] = {0xFF090D22, 0xFF8A5C6C, 0xFF443E68, 0xFF272A4C, 0xFF0E1122, 0xFFC0A0C0},
};

static const Palette SUNRISE = {0xFF3568B0, 0xFFFFB878, 0xFFB07C7C, 0xFF5C5470, 0xFF16242C, 0xFFFFDCA8};

static Palette palette_of(const Scenery *scenery)
{
    const Palette *night = &PALETTES[scenery->place];
    const float dawn = scenery->dawn;
    return (Palette){colour_mix(night->zenith, SUNRISE.zenith, dawn * dawn),
                     colour_mix(night->low_sky, SUNRISE.low_sky, dawn),
                     colour_mix(night->far, SUNRISE.far, dawn),
                     colour_mix(night->middle, SUNRISE.middle, dawn),
                     colour_mix(night->near, SUNRISE.near, dawn),
                     colour_mix(night->mist, SUNRISE.mist, dawn)};
}

void draw_moon(Canvas *canvas, Point centre, float radius, int32_t night, Colour lit, Colour unlit)
{
    /* From the centre, and in radii. */
    static const struct {
        Point at;
        float radius;
    } SEAS[] = {{{-0.34F, -0.3F}, 0.27F}, {{-0.08F, -0.46F}, 0.17F}, {{-0.5F, 0.04F}, 0.17F},
                {{0.3F, 0.14F}, 0.21F},   {{0.46F, -0.3F}, 0.11F},   {{-0.16F, 0.52F}, 0.12F},
                {{0.7F, 0.3F}, 0.08F},    {{0.34F, 0.66F}, 0.09F}};
    draw_disc(canvas, centre, radius, unlit);
    draw_phase(canvas, centre, radius, 0.17F + 0.83F * (float)(night - 1) / (FULL_MOON - 1), lit);
    for (int32_t i = 0; i < COUNT_OF(SEAS); i++) {
        const Point sea = {centre.x + SEAS[i].at.x * radius, centre.y + SEAS[i].at.y * radius};
        draw_glow(canvas, sea, 2 * SEAS[i].radius * radius, colour_fade(unlit, 0.2F));
        draw_disc(canvas, sea, SEAS[i].radius * radius, colour_fade(unlit, 0.07F));
    }
}

static void paint_heavens(Painter *painter, float scale)
{
    enum { POINTS_FOR_EACH_STAR = 1500 };
    const Scenery *scenery = painter->scenery;
    const float radius = scenery->moon_radius;
    const float area = painter->width * painter->height * powf(painter->unit / scale, 2);
    for (int32_t i = 0; i < (int32_t)(area * (1 - scenery->dawn)) / POINTS_FOR_EACH_STAR; i++) {
        const float x = between(painter, 0, painter->width);
        const float up = between(painter, 0.2F, 1);
        const float light = powf(between(painter, 0, 1), 4);
        const Point star = at(painter, x, up * painter->height);
        if (painter_may_shine(painter, star)) {
            draw_glow(painter->canvas, star, 7 * scale * light, colour_fade(0xFFB8CCFF, 0.3F));
            draw_disc(painter->canvas, star, (0.6F + 0.7F * light) * scale,
                      colour_fade(0xFFDDE6FF, (0.25F + 0.7F * light) * (0.4F + 0.6F * up)));
        }
    }
    const Palette *palette = painter->palette;
    const float fullness = 0.45F + 0.55F * (float)scenery->night / FULL_MOON;
    const Colour sky = colour_mix(palette->zenith, palette->low_sky,
                                  powf(scenery->moon.y / (float)max_int(scenery->horizon, 1), 2));
    draw_glow(painter->canvas, scenery->moon, 7 * radius, colour_fade(palette->mist, 0.42F * fullness));
    draw_glow(painter->canvas, scenery->moon, 2 * radius, colour_fade(MOONLIGHT, 0.6F * powf(fullness, 3)));
    for (int32_t i = 0; i < 9; i++) {
        const float x = painter->width * ((float)i + between(painter, 0, 1)) / 9;
        const Point cloud = at(painter, x, painter->height * between(painter, 0.4F, 0.68F));
        draw_haze(painter->canvas, cloud, between(painter, 110, 240) * painter->unit, 11 * painter->unit,
                  colour_fade(palette->mist, 0.16F));
    }
    draw_moon(painter->canvas, scenery->moon, radius, scenery->night, MOONLIGHT,
              colour_mix(sky, palette->mist, 0.27F));
}

/* Until dawn is complete, only its glow shows over the hills. */
static void paint_sun(const Painter *painter)
{
    const float dawn = painter->scenery->dawn;
    const Point sun = at(painter, 0.58F * painter->width, 100 * dawn);
    draw_haze(painter->canvas, sun, 620 * painter->unit, 250 * painter->unit,
              colour_fade(FLAME, 0.8F * dawn));
    if (dawn == 1) {
        draw_glow(painter->canvas, sun, 150 * painter->unit, 0xFFFFF0C0);
        draw_disc(painter->canvas, sun, 44 * painter->unit, 0xFFFFFBE6);
    }
}

/* Darkens what lies behind the text, with edges too soft to be seen. */
static void shade(const Painter *painter, Rect text, float darkest, float softness)
{
    enum { STEPS = 24 };
    const Colour dark = painter->palette->zenith;
    const int32_t step = max_int(round_to_pixel(softness / STEPS), 1);
    draw_fill(painter->canvas, text, colour_fade(dark, darkest));
    for (int32_t i = 1; i <= STEPS && !rect_is_empty(text); i++) {
        const float share = 1 - (float)i / (STEPS + 1);
        draw_box_outline(painter->canvas, rect_inset(text, -i * step, -i * step), 0, (float)step,
                         colour_fade(dark, darkest * share * share * (3 - 2 * share)));
    }
}

static void paint_scenery(Canvas *canvas, const Scenery *scenery, Colour background)
{
    Rect earth = canvas_area(canvas);
    const float scale = fmaxf(fminf((float)earth.width / 1280, (float)earth.height / 720), 0.5F);
    const float unit = fminf(fmaxf((float)scenery->horizon / SKYLINE_UNITS, 0.3F * scale), 1.2F * scale);
    const Palette colours = palette_of(scenery);
    const Palette *palette = &colours;
    Painter painter = {canvas,
                       scenery,
                       palette,
                       .unit = unit,
                       .width = (float)earth.width / unit,
                       .height = (float)scenery->horizon / unit,
                       .landmark = scenery->landmark / unit};
    const bool has_sky = scenery->place != PLACE_CATACOMBS;
    draw_fill(canvas, rect_cut_top(&earth, scenery->horizon), has_sky ? palette->zenith : palette->low_sky);
    draw_fill(canvas, earth, colour_mix(background, PALETTES[scenery->place].zenith, 0.5F));
    paint_wash(&painter, 0, -(float)earth.height / unit, palette->near);
    if (has_sky) {
        paint_part(&painter, (Part){BLOCK, painter.width / 2, 0, painter.width, 50}, palette->low_sky);
        paint_wash(&painter, 50, 1.1F * painter.height, palette->low_sky);
        paint_heavens(&painter, scale);
        paint_sun(&painter);
    }
    /* The stars have used up a share of the stream that depends on the window. */
    painter.random = (Random){scenery->place};
    paint_skyline(&painter);
    const bool is_bar = scenery->text.width == earth.width;
    shade(&painter, scenery->text, is_bar ? 0.58F : 0.76F, (is_bar ? 30.0F : 120.0F) * scale);
    shade(&painter, scenery->board, 0.58F, 30 * scale);
}

void draw_scenery(Ui *ui, const Scenery *scenery)
{
    if (ui->theme != &STANDARD_THEME || ui_only_lays_out(ui)) {
        return;
    }
    if (canvas_begin_backdrop(ui->canvas, hash_bytes(1, scenery, sizeof *scenery))) {
        paint_scenery(ui->canvas, scenery, ui->theme->background);
        canvas_end_backdrop(ui->canvas);
    }
}

Rect leave_sky(const Ui *ui, const Grid *grid, Rect room, int32_t cell_points)
{
    enum { SKY_POINTS = 84 };
    rect_cut_top(&room,
                 min_int(ui_px(ui, SKY_POINTS), room.height - ui_px(ui, (grid->rows + 1) * cell_points)));
    return room;
}

Scenery scenery_around(const Ui *ui, Place place, int32_t night, Rect text, Rect board)
{
    enum { MOON_POINTS = 36, LEAST_STRIP_POINTS = 28, LEAST_MARGIN_POINTS = 76, WIDE_POINTS = 1250 };
    const float width = (float)ui->canvas->bitmap.width;
    const float height = (float)ui->canvas->bitmap.height;
    const int32_t strip = board.y - rect_bottom(text);
    Scenery scenery = {place, night, board.y, .landmark = (float)board.x + 0.22F * (float)board.width,
                       .text = text};
    if (board.x >= max_int(ui_px(ui, LEAST_MARGIN_POINTS), 2 * strip)) {
        scenery.board = text.x > 0 ? (Rect){0} : board;
        scenery.horizon = round_to_pixel(0.76F * height);
        scenery.landmark = 0.55F * (float)board.x;
        scenery.moon = (Point){0.5F * (float)board.x, 0.25F * height};
        scenery.moon_radius = fminf(MOON_POINTS * ui->scale, 0.2F * (float)board.x);
    } else if (strip >= ui_px(ui, LEAST_STRIP_POINTS)) {
        scenery.moon = (Point){(float)board.x + 0.79F * (float)board.width,
                               (float)rect_bottom(text) + 0.33F * (float)strip};
        scenery.moon_radius = fminf(MOON_POINTS * ui->scale, 0.23F * (float)strip);
    } else if (strip >= 0 && width >= WIDE_POINTS * ui->scale) {
        /* The middle of a wide status bar's upper line is always free. */
        scenery.moon = (Point){0.6F * width, 19 * ui->scale};
        scenery.moon_radius = 11 * ui->scale;
    }
    return scenery;
}
