#include "render/diagram.h"

#include <math.h>

#include "render/ground.h"

static const float FULL_TURN = 6.2831853F;
static const float SET_CONTRAST[2] = {3.2F, 4.8F};
static const Colour BLACK = 0xFF000000;
static const Colour EARTH = 0xFFA8762E;
static const Colour WHITE = 0xFFFFFFFF;

/* Round the colour wheel, in two depths so that neighbours on it differ too. Each is drawn towards the colour
 * of text, until it stands out from the floor. */
static Colour set_colour(const Theme *theme, int32_t number)
{
    Colour hue = BLACK;
    for (int32_t channel = 0; channel < 3; channel++) {
        const float wave = cosf(FULL_TURN * ((float)number / SET_INKS - (float)channel / 3));
        hue |= (uint32_t)round_to_pixel(150 + 105 * wave) << (8 * channel);
    }
    Colour colour = colour_mix(hue, theme->text, number % 2 == 0 ? 0.2F : 0.42F);
    while (colour_contrast(colour, theme->floor) < SET_CONTRAST[number % 2]) {
        colour = colour_mix(colour, theme->text, 0.1F);
    }
    return colour;
}

Palette palette_of(const Theme *theme)
{
    const StateColours *states = &theme->states;
    Palette palette = {.fills = {[INK_WALL] = theme->wall,
                                 [INK_SHADED_WALL] = theme->wall,
                                 [INK_VISITED] = states->visited,
                                 [INK_WAITING] = states->waiting,
                                 [INK_STACKED] = states->stacked,
                                 [INK_GIVEN_UP] = states->given_up,
                                 [INK_GREEN] = states->green,
                                 [INK_BLUE] = states->blue,
                                 [INK_PAINT] = states->paint,
                                 [INK_REACHED] = states->paint,
                                 [INK_HOME] = states->home}};
    for (int32_t number = 0; number < SET_INKS; number++) {
        palette.fills[INK_SET + number] = set_colour(theme, number);
    }
    for (int32_t ink = 0; ink < INK_COUNT; ink++) {
        const Colour fill = palette.fills[ink] != 0 ? palette.fills[ink] : theme->floor;
        palette.fills[ink] = fill;
        palette.pens[ink] = colour_contrast(fill, BLACK) > colour_contrast(fill, WHITE) ? BLACK : WHITE;
    }
    for (int32_t cost = 2; cost <= MAX_COST; cost++) {
        palette.grounds[cost] = colour_mix(theme->floor, EARTH, 0.17F + 0.05F * (float)cost);
    }
    return palette;
}

static void draw_corner(Ui *ui, Rect rect, Colour pen)
{
    const Point corner = {(float)rect.x, (float)rect.y};
    const float reach = 0.24F * (float)rect.height;
    draw_triangle(ui->canvas, corner, (Point){corner.x + reach, corner.y},
                  (Point){corner.x, corner.y + reach}, pen);
}

/* These keep clear of the middle, so a number never takes the place of a cell's only mark. */
static void draw_edge_mark(Ui *ui, Rect rect, Ink ink, Colour pen, bool numbered)
{
    const int32_t stroke = max_int(rect.height / 14, 1);
    if (ink == INK_WAITING) {
        draw_box_outline(ui->canvas, rect, (float)stroke, (float)stroke, pen);
    } else if (ink == INK_HOME || (ink == INK_GIVEN_UP && numbered)) {
        draw_corner(ui, rect, pen);
    } else if (ink == INK_STACKED && numbered) {
        draw_fill(ui->canvas, rect_inset(rect_cut_bottom(&rect, 2 * stroke), 2 * stroke, 0), pen);
    }
}

static void draw_middle_mark(Ui *ui, const Palette *palette, Rect rect, Ink ink)
{
    enum { SMALLEST_SYMBOL = 8, MIDDLE_DOT = 0xB7, TIMES = 0xD7 };
    static const uint32_t SYMBOLS[INK_COUNT] = {
        [INK_UNREAD] = '?',     [INK_VISITED] = MIDDLE_DOT, [INK_WAITING] = 'o', [INK_STACKED] = '=',
        [INK_GIVEN_UP] = TIMES, [INK_BLUE] = '_',           [INK_PAINT] = '.'};
    const Point centre = rect_centre(rect);
    if (ink >= INK_CUT_OFF) {
        draw_disc(ui->canvas, centre, 0.16F * (float)rect.height,
                  palette->fills[ink - INK_CUT_OFF + INK_SET]);
    } else if (ink_is_of_descent(ink)) {
        const Tile closed = ink == INK_RED ? TILE_WALL : TILE_VOID;
        draw_descent_cell(ui, centre, (float)rect.height, ink < INK_RED ? TILE_FLOOR : closed);
    } else if (SYMBOLS[ink] != 0) {
        draw_glyph_centred(ui->canvas, (Font){max_int(rect.height * 3 / 5, SMALLEST_SYMBOL), true},
                           SYMBOLS[ink], centre, ink == INK_UNREAD ? ui->theme->dim : palette->pens[ink]);
    }
}

void draw_ink_cell(Ui *ui, const Palette *palette, Rect rect, Ink ink, bool numbered)
{
    draw_fill(ui->canvas, rect, palette->fills[ink]);
    draw_edge_mark(ui, rect, ink, palette->pens[ink], numbered);
    if (!numbered) {
        draw_middle_mark(ui, palette, rect, ink);
    }
}

void draw_ink(Ui *ui, Rect rect, Ink ink)
{
    const Palette palette = palette_of(ui->theme);
    draw_fill(ui->canvas, rect_inset(rect, -1, -1), ui->theme->line);
    draw_ink_cell(ui, &palette, rect, ink, false);
}
