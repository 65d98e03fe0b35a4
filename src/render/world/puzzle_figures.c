/* Every length here is in cells, from the middle of the figure's own. */
#include "render/pieces.h"

#include <math.h>

/* In pixels: a smaller figure has no face, and then no letter either. */
enum { SMALLEST_WITH_FACE = 26, SMALLEST_LETTERED = 11 };

static const Colour WHITE = 0xFFFFFFFF;
static const Colour BLACK = 0xFF000000;

static Point at(Pose pose, float x, float y)
{
    return (Point){pose.centre.x + x * pose.side, pose.centre.y + y * pose.side};
}

/* A ghost is mixed with the floor, not seen through, or its overlapping parts would show. */
static Colour tint(const Ui *ui, Pose pose, Colour colour)
{
    return colour_mix(colour, ui->theme->floor, pose.faint);
}

static void draw_letter(Ui *ui, Pose pose, char letter, float y, float size, Colour colour)
{
    if (pose.side >= SMALLEST_LETTERED) {
        draw_glyph_centred(ui->canvas, (Font){round_to_pixel(size * pose.side), true}, (uint32_t)letter,
                           at(pose, 0, y), colour);
    }
}

static void draw_shadow(Ui *ui, Pose pose, float half_width)
{
    draw_line(ui->canvas, at(pose, -half_width, 0.37F), at(pose, half_width, 0.37F), 0.13F * pose.side,
              colour_fade(BLACK, 0.35F * (1 - pose.faint)));
}

/* The dark edge that parts a figure from water and paint, in pixels. */
static float rim_of(const Ui *ui, Pose pose)
{
    return (0.015F + ui->theme->rim / 6) * pose.side;
}

Colour hunter_colour(const Theme *theme, HunterKind kind)
{
    return kind == HUNTER_ZOMBIE ? theme->zombie : theme->runner;
}

/* A triangle grown by `growth` pixels, which rounds its corners. */
static void draw_soft_triangle(Ui *ui, Point a, Point b, Point c, float growth, Colour colour)
{
    draw_triangle(ui->canvas, a, b, c, colour);
    draw_line(ui->canvas, a, b, 2 * growth, colour);
    draw_line(ui->canvas, b, c, 2 * growth, colour);
    draw_line(ui->canvas, c, a, 2 * growth, colour);
}

/* The zombie is a block with a ragged hem, and the runner has the head of a fox. */
static void draw_outline(Ui *ui, Pose pose, HunterKind kind, float growth, Colour colour)
{
    if (kind == HUNTER_ZOMBIE) {
        draw_token(ui->canvas, at(pose, 0, -0.04F), 0.33F * pose.side + growth, 0.17F * pose.side + growth,
                   colour);
        for (int32_t i = -1; i <= 1; i++) {
            const float x = 0.225F * (float)i;
            draw_line(ui->canvas, at(pose, x, 0), at(pose, x, 0.25F), 0.21F * pose.side + 2 * growth, colour);
        }
        return;
    }
    const float round = 0.04F * pose.side + growth;
    draw_soft_triangle(ui, at(pose, -0.29F, -0.38F), at(pose, 0, -0.12F), at(pose, -0.31F, 0), round, colour);
    draw_soft_triangle(ui, at(pose, 0.29F, -0.38F), at(pose, 0.31F, 0), at(pose, 0, -0.12F), round, colour);
    draw_soft_triangle(ui, at(pose, -0.36F, 0.04F), at(pose, 0.36F, 0.04F), at(pose, 0, 0.35F), round,
                       colour);
    draw_line(ui->canvas, at(pose, -0.16F, -0.06F), at(pose, 0.16F, -0.06F), 0.38F * pose.side + 2 * growth,
              colour);
}

typedef struct {
    Point centre;
    float radius;
    Point gaze; /* no longer than 1 */
    Colour white;
    Colour lid;
} Eye;

static void draw_eye(Ui *ui, Eye eye, Mood mood)
{
    Canvas *canvas = ui->canvas;
    const Colour ink = ui->theme->background;
    const Point c = eye.centre;
    const float r = eye.radius;
    const float arm = 0.65F * r;
    if (mood == MOOD_GLOATING) {
        draw_line(canvas, (Point){c.x - arm, c.y + arm / 2}, (Point){c.x, c.y - arm / 2}, r / 2, ink);
        draw_line(canvas, (Point){c.x + arm, c.y + arm / 2}, (Point){c.x, c.y - arm / 2}, r / 2, ink);
        return;
    }
    if (mood == MOOD_DOOMED) {
        draw_line(canvas, (Point){c.x - arm, c.y - arm}, (Point){c.x + arm, c.y + arm}, r / 2, ink);
        draw_line(canvas, (Point){c.x - arm, c.y + arm}, (Point){c.x + arm, c.y - arm}, r / 2, ink);
        return;
    }
    const float look_down = mood == MOOD_STUCK ? 0.7F : eye.gaze.y;
    draw_disc(canvas, c, r, eye.white);
    draw_disc(canvas, (Point){c.x + 0.45F * r * eye.gaze.x, c.y + 0.45F * r * look_down}, r / 2, ink);
    if (mood == MOOD_STUCK) {
        const Rect above = {0, 0, canvas->bitmap.width, round_to_pixel(c.y)};
        const Rect clip = canvas_clip(canvas, rect_intersect(above, canvas->clip));
        draw_disc(canvas, c, r + 0.5F, eye.lid);
        canvas_clip(canvas, clip);
        draw_line(canvas, (Point){c.x - r, c.y}, (Point){c.x + r, c.y}, r / 4, ink);
    }
}

static void draw_face(Ui *ui, Pose pose, HunterKind kind, Mood mood, Point prey)
{
    const Colour shade = tint(ui, pose, colour_mix(hunter_colour(ui->theme, kind), BLACK, 0.3F));
    const Point way = {prey.x - pose.centre.x, prey.y - pose.centre.y};
    const float length = fmaxf(hypotf(way.x, way.y), pose.side);
    const bool runs = kind == HUNTER_RUNNER;
    for (int32_t i = -1; i <= 1; i += 2) {
        const float out = (float)i;
        const float radius = runs ? 0.095F : 0.105F - 0.018F * out; /* a zombie's eyes do not match */
        draw_eye(ui,
                 (Eye){at(pose, 0.145F * out, runs ? -0.07F : -0.13F),
                       radius * pose.side,
                       {way.x / length, way.y / length},
                       tint(ui, pose, WHITE),
                       shade},
                 mood);
        if (runs) {
            draw_line(ui->canvas, at(pose, 0.275F * out, -0.32F), at(pose, 0.245F * out, -0.26F),
                      0.06F * pose.side, shade);
        }
        if (runs && mood == MOOD_HUNTING) {
            draw_line(ui->canvas, at(pose, 0.24F * out, -0.19F), at(pose, 0.06F * out, -0.135F),
                      0.04F * pose.side, ui->theme->background);
        }
    }
    if (!runs) {
        draw_line(ui->canvas, at(pose, 0.03F, -0.3F), at(pose, 0.23F, -0.27F), 0.02F * pose.side, shade);
        for (int32_t i = 0; i < 3; i++) {
            const Pose stitch = {at(pose, 0.07F + 0.06F * (float)i, -0.295F + 0.009F * (float)i), pose.side,
                                 0};
            draw_line(ui->canvas, at(stitch, 0.005F, -0.025F), at(stitch, -0.005F, 0.025F), 0.02F * pose.side,
                      shade);
        }
    }
}

void draw_hunter(Ui *ui, Pose pose, HunterKind kind, Mood mood, Point prey)
{
    const Colour colour = hunter_colour(ui->theme, kind);
    const bool has_face = pose.side >= SMALLEST_WITH_FACE;
    const Pose under = {at(pose, 0, 0.035F), pose.side, 0};
    const Colour rim = pose.faint > 0 ? colour : ui->theme->background;
    draw_shadow(ui, pose, 0.26F);
    draw_outline(ui, pose, kind, rim_of(ui, pose), rim);
    draw_outline(ui, under, kind, rim_of(ui, pose), rim);
    draw_outline(ui, under, kind, 0, tint(ui, pose, colour_mix(colour, BLACK, 0.3F)));
    draw_outline(ui, pose, kind, 0, tint(ui, pose, colour));
    if (has_face) {
        draw_face(ui, pose, kind, mood, prey);
    }
    draw_letter(ui, pose, kind == HUNTER_ZOMBIE ? 'Z' : 'R', has_face ? 0.15F : 0, has_face ? 0.3F : 0.6F,
                pose.faint > 0 ? colour : ui->theme->background);
}

static void draw_counter(Ui *ui, Pose pose, float radius, Colour colour)
{
    const float pixels = radius * pose.side;
    draw_line(ui->canvas, at(pose, 0, -0.02F), at(pose, 0, 0.03F), 2 * (pixels + rim_of(ui, pose)),
              pose.faint > 0 ? colour : ui->theme->background);
    draw_disc(ui->canvas, at(pose, 0, 0.03F), pixels, tint(ui, pose, colour_mix(colour, BLACK, 0.32F)));
    draw_disc(ui->canvas, at(pose, 0, -0.02F), pixels, tint(ui, pose, colour));
}

void draw_hero(Ui *ui, Pose pose)
{
    const Theme *theme = ui->theme;
    draw_shadow(ui, pose, 0.2F);
    draw_counter(ui, pose, 0.34F, theme->player);
    draw_line(ui->canvas, at(pose, -0.23F, -0.17F), at(pose, -0.16F, -0.245F), 0.055F * pose.side,
              tint(ui, pose, colour_mix(theme->player, WHITE, 0.7F)));
    draw_letter(ui, pose, '@', -0.02F, 0.46F, pose.faint > 0 ? theme->player : theme->background);
}

void draw_coin(Ui *ui, Pose pose)
{
    const Colour gold = ui->theme->gold;
    draw_counter(ui, pose, 0.25F, gold);
    draw_ring(ui->canvas, at(pose, 0, -0.02F), 0.21F * pose.side, 0.02F * pose.side,
              colour_mix(gold, BLACK, 0.2F));
    draw_letter(ui, pose, 'C', -0.02F, 0.34F, colour_mix(gold, BLACK, 0.75F));
}

static void draw_arch(Ui *ui, Pose pose, float half_width, float foot, Colour colour)
{
    draw_disc(ui->canvas, at(pose, 0, -0.06F), half_width * pose.side, colour);
    const float radius = 0.03F * pose.side;
    for (int32_t i = -1; i <= 1; i++) {
        const float half = (foot + 0.08F) / 2;
        draw_token(ui->canvas, at(pose, (half_width - half) * (float)i, foot - half), half * pose.side,
                   radius, colour);
    }
}

static void draw_sockets(Ui *ui, Pose pose, int32_t sockets, int32_t filled)
{
    const float pitch = fminf(0.2F, 0.84F / (float)sockets);
    const float reach = pitch * (float)(sockets - 1) / 2;
    draw_line(ui->canvas, at(pose, -reach, 0.33F), at(pose, reach, 0.33F), 1.2F * pitch * pose.side,
              ui->theme->background);
    for (int32_t i = 0; i < sockets; i++) {
        draw_ring(ui->canvas, at(pose, pitch * (float)i - reach, 0.33F), 0.42F * pitch * pose.side,
                  i < filled ? 0 : fmaxf(0.022F * pose.side, 1), ui->theme->gold);
    }
}

void draw_gate(Ui *ui, Pose pose, int32_t sockets, int32_t filled, float opening)
{
    const Theme *theme = ui->theme;
    const Colour shut = colour_mix(theme->background, theme->exit, 0.12F);
    const Colour bars = colour_mix(theme->background, theme->exit, 0.36F);
    draw_arch(ui, pose, 0.35F, 0.38F, theme->exit);
    draw_arch(ui, pose, 0.285F, 0.34F, colour_mix(shut, colour_mix(theme->exit, WHITE, 0.82F), opening));
    for (int32_t i = -1; i <= 1 && opening < 1; i++) {
        const float top = i == 0 ? -0.32F : -0.28F;
        draw_line(ui->canvas, at(pose, 0.15F * (float)i, top),
                  at(pose, 0.15F * (float)i, top + (0.31F - top) * (1 - opening)), 0.045F * pose.side, bars);
    }
    draw_letter(
        ui, pose, 'E', 0.01F, 0.44F,
        colour_mix(colour_mix(theme->exit, WHITE, 0.35F), colour_mix(theme->exit, BLACK, 0.45F), opening));
    if (sockets > 0 && pose.side >= SMALLEST_LETTERED) {
        draw_sockets(ui, pose, sockets, filled);
    }
}

void draw_forecast_ring(Ui *ui, Pose pose, HunterKind kind)
{
    /* A runner's ring is the smaller, so that both show on one cell. */
    const float radius = (kind == HUNTER_RUNNER ? 0.18F : 0.25F) * pose.side;
    draw_disc(ui->canvas, pose.centre, radius, colour_fade(ui->theme->floor, 0.55F * (1 - pose.faint)));
    draw_ring(ui->canvas, pose.centre, radius, fmaxf(0.05F * pose.side, 1.5F),
              colour_fade(hunter_colour(ui->theme, kind), 1 - pose.faint));
}

void draw_danger(Ui *ui, Pose pose)
{
    const float arm = 0.075F;
    if (pose.side > 0) {
        draw_disc(ui->canvas, pose.centre, 0.17F * pose.side,
                  colour_mix(ui->theme->background, ui->theme->exit, 0.14F));
        draw_line(ui->canvas, at(pose, -arm, -arm), at(pose, arm, arm), 0.055F * pose.side, ui->theme->exit);
        draw_line(ui->canvas, at(pose, -arm, arm), at(pose, arm, -arm), 0.055F * pose.side, ui->theme->exit);
    }
}
