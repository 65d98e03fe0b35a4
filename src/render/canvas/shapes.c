#include "render/canvas.h"

#include <math.h>

#include "base/random.h"

static Rect bounds_around(Point centre, float half_width, float half_height)
{
    const int32_t x = (int32_t)floorf(centre.x - half_width);
    const int32_t y = (int32_t)floorf(centre.y - half_height);
    return (Rect){x, y, (int32_t)ceilf(centre.x + half_width) - x,
                  (int32_t)ceilf(centre.y + half_height) - y};
}

static void add_box(Canvas *canvas, Point centre, Point half, float radius, float stroke, Colour colour)
{
    const float corner = fminf(radius, fminf(half.x, half.y));
    canvas_add(canvas, &(Mark){MARK_BOX, colour, bounds_around(centre, half.x, half.y),
                               .shape = {centre.x, centre.y, half.x, half.y, corner, stroke}});
}

void draw_fill(Canvas *canvas, Rect rect, Colour colour)
{
    canvas_add(canvas, &(Mark){.kind = MARK_FILL, .colour = colour, .bounds = rect});
}

static bool is_all(const Colour corners[GRADIENT_CORNERS], Colour colour)
{
    return corners[0] == colour && corners[1] == colour && corners[2] == colour && corners[3] == colour;
}

void draw_light(Canvas *canvas, Rect rect, const Colour corners[GRADIENT_CORNERS])
{
    if (!is_all(corners, FULL_LIGHT)) {
        canvas_add(canvas,
                   &(Mark){MARK_LIGHT, corners[0], rect,
                           .shape = {(float)rect.x, (float)rect.y, (float)rect.width, (float)rect.height},
                           .data_key = hash_bytes(0, corners, GRADIENT_CORNERS * sizeof *corners),
                           .corners = {corners[0], corners[1], corners[2], corners[3]}});
    }
}

void draw_box_outline(Canvas *canvas, Rect rect, float radius, float stroke, Colour colour)
{
    add_box(canvas, rect_centre(rect), (Point){(float)rect.width / 2, (float)rect.height / 2}, radius, stroke,
            colour);
}

void draw_box(Canvas *canvas, Rect rect, float radius, Colour colour)
{
    draw_box_outline(canvas, rect, radius, 0, colour);
}

void draw_slab(Canvas *canvas, Point centre, Point half, float radius, Colour colour)
{
    add_box(canvas, centre, half, radius, 0, colour);
}

void draw_token(Canvas *canvas, Point centre, float half_side, float radius, Colour colour)
{
    add_box(canvas, centre, (Point){half_side, half_side}, radius, 0, colour);
}

void draw_ring(Canvas *canvas, Point centre, float radius, float stroke, Colour colour)
{
    add_box(canvas, centre, (Point){radius, radius}, radius, stroke, colour);
}

void draw_disc(Canvas *canvas, Point centre, float radius, Colour colour)
{
    draw_ring(canvas, centre, radius, 0, colour);
}

void draw_glow(Canvas *canvas, Point centre, float radius, Colour colour)
{
    if (radius > 0) {
        canvas_add(canvas, &(Mark){MARK_GLOW, colour, bounds_around(centre, radius, radius),
                                   .shape = {centre.x, centre.y, radius}});
    }
}

void draw_haze(Canvas *canvas, Point centre, float half_width, float half_height, Colour colour)
{
    canvas_add(canvas, &(Mark){MARK_GLOW, colour, bounds_around(centre, half_width, half_height),
                               .shape = {centre.x, centre.y, half_width, half_width / half_height - 1}});
}

void draw_phase(Canvas *canvas, Point centre, float radius, float share, Colour colour)
{
    canvas_add(canvas, &(Mark){MARK_PHASE, colour, bounds_around(centre, radius, radius),
                               .shape = {centre.x, centre.y, radius, share}});
}

void draw_line(Canvas *canvas, Point from, Point to, float width, Colour colour)
{
    const Rect bounds = bounds_around(point_between(from, to, 0.5F), (fabsf(to.x - from.x) + width) / 2,
                                      (fabsf(to.y - from.y) + width) / 2);
    canvas_add(canvas, &(Mark){MARK_LINE, colour, bounds, .shape = {from.x, from.y, to.x, to.y, width / 2}});
}

void draw_triangle(Canvas *canvas, Point a, Point b, Point c, Colour colour)
{
    const Point low = {fminf(a.x, fminf(b.x, c.x)), fminf(a.y, fminf(b.y, c.y))};
    const Point high = {fmaxf(a.x, fmaxf(b.x, c.x)), fmaxf(a.y, fmaxf(b.y, c.y))};
    const Rect bounds =
        bounds_around(point_between(low, high, 0.5F), (high.x - low.x) / 2, (high.y - low.y) / 2);
    canvas_add(canvas, &(Mark){MARK_TRIANGLE, colour, bounds, .shape = {a.x, a.y, b.x, b.y, c.x, c.y}});
}

/* The point `forward` along the unit vector `way`, and `side` to its right. */
static Point offset(Point from, Point way, float forward, float side)
{
    return (Point){from.x + way.x * forward - way.y * side, from.y + way.y * forward + way.x * side};
}

static void add_spike(Canvas *canvas, Point centre, Point way, float tip, float base, float half_width,
                      Colour colour)
{
    const Point a = offset(centre, way, tip, 0);
    const Point b = offset(centre, way, base, half_width);
    const Point c = offset(centre, way, base, -half_width);
    draw_triangle(canvas, a, b, c, colour);
}

void draw_arrowhead(Canvas *canvas, Point centre, Point heading, float size, Colour colour)
{
    const float length = hypotf(heading.x, heading.y);
    if (length > 0) {
        add_spike(canvas, centre, (Point){heading.x / length, heading.y / length}, size, -0.75F * size,
                  0.7F * size, colour);
    }
}

void draw_star(Canvas *canvas, Point centre, float radius, Colour colour)
{
    static const Point SPIKES[] = {
        {0, -1}, {0.951F, -0.309F}, {0.588F, 0.809F}, {-0.588F, 0.809F}, {-0.951F, -0.309F}};
    for (int32_t i = 0; i < COUNT_OF(SPIKES); i++) {
        add_spike(canvas, centre, SPIKES[i], radius, 0, 0.45F * radius, colour);
    }
}

static void add_glyph(Canvas *canvas, const Glyph *glyph, int32_t left, int32_t top, Colour colour)
{
    const Rect bounds = {left, top, glyph->ink.width, glyph->ink.height};
    canvas_add(canvas, &(Mark){MARK_GLYPH,
                               colour,
                               bounds,
                               {(float)left, (float)top, (float)bounds.width},
                               .data = glyph->coverage,
                               .data_key = hash_add(0, glyph->key)});
}

void draw_glyph(Canvas *canvas, Font font, uint32_t character, int32_t x, int32_t baseline, Colour colour)
{
    const Glyph *glyph = glyphs_get(&canvas->glyphs, font, character);
    if (glyph != NULL) {
        add_glyph(canvas, glyph, x + glyph->ink.x, baseline + glyph->ink.y, colour);
    }
}

void draw_glyph_centred(Canvas *canvas, Font font, uint32_t character, Point centre, Colour colour)
{
    const Glyph *glyph = glyphs_get(&canvas->glyphs, font, character);
    if (glyph != NULL) {
        add_glyph(canvas, glyph, round_to_pixel(centre.x - (float)glyph->ink.width / 2),
                  round_to_pixel(centre.y - (float)glyph->ink.height / 2), colour);
    }
}

/* The marks are painted on black and on white. Where the two differ the ground shows through,
 * and on black the colour has been dimmed by just that much. */
Image canvas_lift(Canvas *canvas, int32_t first, const Bitmap *bitmap)
{
    const int32_t area = bitmap->width * bitmap->height;
    const Bitmap on_white = {bitmap->pixels + area, bitmap->width, bitmap->height};
    for (int32_t i = 0; i < area; i++) {
        bitmap->pixels[i] = 0xFF000000;
        on_white.pixels[i] = 0xFFFFFFFF;
    }
    for (int32_t i = first; i < canvas->mark_count; i++) {
        raster_paint(bitmap, &canvas->marks[i], canvas->marks[i].bounds);
        raster_paint(&on_white, &canvas->marks[i], canvas->marks[i].bounds);
    }
    canvas->mark_count = first;
    for (int32_t i = 0; i < area; i++) {
        const uint32_t dimmed = bitmap->pixels[i];
        const uint32_t alpha = 0xFF - ((on_white.pixels[i] & 0xFF) - (dimmed & 0xFF));
        bitmap->pixels[i] = alpha << 24;
        for (uint32_t shift = 0; shift < 24 && alpha > 0; shift += 8) {
            const uint32_t channel = (dimmed >> shift & 0xFF) * 0xFF / alpha;
            bitmap->pixels[i] |= (channel < 0xFF ? channel : 0xFF) << shift;
        }
    }
    return (Image){bitmap->pixels, bitmap->width, bitmap->height, false,
                   hash_bytes(0, bitmap->pixels, (size_t)area * sizeof *bitmap->pixels)};
}

void draw_mosaic(Canvas *canvas, Rect rect, const Colour *colours, int32_t rows, int32_t columns)
{
    const uint64_t key = hash_bytes(0, colours, (size_t)rows * (size_t)columns * sizeof *colours);
    canvas_add(canvas, &(Mark){MARK_MOSAIC,
                               0xFF000000,
                               rect,
                               {(float)rect.x, (float)rect.y, (float)rect.width, (float)rect.height,
                                (float)columns, (float)rows},
                               .data = colours,
                               .data_key = key});
}

void draw_image(Canvas *canvas, const Image *image, int32_t left, int32_t top)
{
    canvas_add(canvas, &(Mark){MARK_IMAGE,
                               0xFF000000,
                               {left, top, image->width, image->height},
                               {(float)left, (float)top, (float)image->width, image->opaque ? 1.0F : 0.0F},
                               .data = image->pixels,
                               .data_key = hash_add(0, image->key)});
}
