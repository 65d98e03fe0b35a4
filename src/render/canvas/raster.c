/* A box, line or triangle is a function that tells how far a point lies outside its outline, negative within.
 * A pixel is one unit wide, so one whose centre is d outside is covered by about 0.5 - d, held between 0
 * and 1. That is exact along a level or upright edge and close on others, and takes one sample a pixel. The
 * colour is then mixed with what lies under it, in that proportion. No pixel depends on its neighbours, so a
 * mark may be painted in pieces without seams, which the canvas relies on. The cost is linear in the area
 * painted. */
#include "render/canvas.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

enum { OPAQUE = 256 };

/* So many pixels, or so many bytes, fit one vector register. */
enum { BATCH = 4, LANES = BATCH * sizeof(uint32_t) };

/* Stretches 0 to 255 over 0 to 256, so that blending divides by a shift and full opacity is exact. */
static uint32_t opacity_of(Colour colour)
{
    return (colour >> 24) + (colour >> 31);
}

/* Red and blue lie far enough apart to be scaled by one multiplication. */
static uint32_t blend(uint32_t under, Colour colour, uint32_t opacity)
{
    const uint32_t red_blue =
        ((under & 0xFF00FF) << 8) + ((colour & 0xFF00FF) - (under & 0xFF00FF)) * opacity;
    const uint32_t green = ((under & 0xFF00) << 8) + ((colour & 0xFF00) - (under & 0xFF00)) * opacity;
    return 0xFF000000 | (red_blue >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00);
}

/* The same sum a byte at a time, in a form that compilers turn into vector instructions. */
static void blend_span(uint32_t *pixels, int32_t count, Colour colour, uint32_t opacity)
{
    const uint32_t opaque = colour | 0xFF000000;
    uint8_t solid[LANES];
    memcpy(solid, (uint32_t[BATCH]){opaque, opaque, opaque, opaque}, sizeof solid);
    uint16_t added[LANES];
    for (int32_t lane = 0; lane < LANES; lane++) {
        added[lane] = (uint16_t)(solid[lane] * opacity);
    }
    const uint16_t kept = (uint16_t)(OPAQUE - opacity);
    int32_t done = 0;
    for (; done + BATCH <= count; done += BATCH) {
        uint8_t *bytes = (uint8_t *)(pixels + done);
        for (int32_t lane = 0; lane < LANES; lane++) {
            bytes[lane] = (uint8_t)((uint16_t)(bytes[lane] * kept + added[lane]) >> 8);
        }
    }
    for (; done < count; done++) {
        pixels[done] = blend(pixels[done], colour, opacity);
    }
}

static inline void paint_span(uint32_t *pixels, int32_t count, Colour colour, uint32_t opacity)
{
    if (opacity == OPAQUE) {
        for (int32_t i = 0; i < count; i++) {
            pixels[i] = colour;
        }
    } else if (count == 1) {
        pixels[0] = blend(pixels[0], colour, opacity);
    } else if (opacity > 0) {
        blend_span(pixels, count, colour, opacity);
    }
}

static float length(float x, float y)
{
    return sqrtf(x * x + y * y);
}

static float larger(float a, float b)
{
    return a > b ? a : b;
}

/* A rounded box is all points within `radius` of a smaller, sharp one. Symmetry folds the four corners into
 * one, and an outline is the box less the same box shrunk by the stroke. */
static inline float box_coverage(const float *shape, float x, float y)
{
    const float radius = shape[4];
    const float stroke = shape[5];
    const float beyond_x = fabsf(x - shape[0]) - shape[2] + radius;
    const float beyond_y = fabsf(y - shape[1]) - shape[3] + radius;
    const float outside =
        (beyond_x > 0 && beyond_y > 0 ? length(beyond_x, beyond_y) : larger(beyond_x, beyond_y)) - radius;
    return clamp_unit(0.5F - outside) - (stroke > 0 ? clamp_unit(0.5F - outside - stroke) : 0);
}

static inline float glow_coverage(const float *shape, float x, float y)
{
    const float nearness = clamp_unit(1 - length(x - shape[0], (y - shape[1]) * (1 + shape[3])) / shape[2]);
    return nearness * nearness;
}

/* Seen from afar, the line between a ball's day and night is half an ellipse from pole to pole. */
static inline float phase_coverage(const float *shape, float x, float y)
{
    const float radius = shape[2];
    const float sunwards = 0.92F * (x - shape[0]) + 0.392F * (y - shape[1]);
    const float polewards = 0.92F * (y - shape[1]) - 0.392F * (x - shape[0]);
    const float dusk = (1 - 2 * shape[3]) * sqrtf(larger(radius * radius - polewards * polewards, 0));
    return clamp_unit(0.5F + radius - length(sunwards, polewards)) *
           clamp_unit(1 + (sunwards - dusk) / (1 + radius / 16));
}

static inline float line_coverage(const float *shape, float x, float y)
{
    const float run = shape[2] - shape[0];
    const float rise = shape[3] - shape[1];
    /* The nearest point of the line, as a share of the way from one end to the other. */
    const float along =
        clamp_unit(((x - shape[0]) * run + (y - shape[1]) * rise) / larger(run * run + rise * rise, 1e-6F));
    return clamp_unit(0.5F + shape[4] - length(x - shape[0] - run * along, y - shape[1] - rise * along));
}

/* How far a point lies to the left of the edge between two corners. */
static inline float beyond_edge(const float *from, const float *to, float x, float y)
{
    const float run = to[0] - from[0];
    const float rise = to[1] - from[1];
    return ((x - from[0]) * rise - (y - from[1]) * run) * (1 / larger(length(run, rise), 1e-6F));
}

/* The corners go round clockwise, so the outside is to the left of every edge. */
static inline float triangle_coverage(const float *shape, float x, float y)
{
    const float outside =
        larger(beyond_edge(shape, shape + 2, x, y), beyond_edge(shape + 2, shape + 4, x, y));
    return clamp_unit(0.5F - larger(outside, beyond_edge(shape + 4, shape, x, y)));
}

typedef float (*Coverage)(const float *shape, float x, float y);

static inline uint32_t opacity_covered(Colour colour, float coverage)
{
    return (uint32_t)(int32_t)(coverage * (float)(int32_t)opacity_of(colour)); /* signed converts faster */
}

static inline void paint_covered(uint32_t *row, const Mark *mark, Coverage coverage, int32_t y, int32_t from,
                                 int32_t to)
{
    const Colour colour = mark->colour;
    for (int32_t x = from; x < to; x++) {
        const float covered = coverage(mark->shape, (float)x + 0.5F, (float)y + 0.5F);
        row[x] = blend(row[x], colour, opacity_covered(colour, covered));
    }
}

/* How far to each side of its centre a box reaches at height y, once it has grown by `growth` all round.
 * Negative where it does not reach that height. */
static float box_reach(const float *shape, float y, float growth)
{
    const float radius = larger(shape[4] + growth, 0);
    const float into_corner = larger(fabsf(y - shape[1]) - (shape[3] + growth - radius), 0);
    return into_corner > radius
               ? -1
               : shape[2] + growth - radius + sqrtf((radius - into_corner) * (radius + into_corner));
}

/* Only the pixels on a box's outline need measuring: the middle of each row is covered evenly. */
static void paint_box_row(uint32_t *row, const Mark *mark, int32_t y, int32_t from, int32_t to)
{
    const float *shape = mark->shape;
    const float height = (float)y + 0.5F;
    const float outer = box_reach(shape, height, 0.5F);
    const float between_corners = shape[2] - larger(shape[4], shape[5]) - 1;
    const float even = larger(box_reach(shape, height, -0.5F - shape[5]), between_corners);
    const float centre = shape[0] + 0.5F;
    const int32_t left = clamp_int((int32_t)(centre - outer), from, to);
    const int32_t right = clamp_int((int32_t)(centre + outer), left, to);
    const int32_t even_from = clamp_int((int32_t)(centre - even), left, right);
    const int32_t even_to = clamp_int((int32_t)(centre + even), even_from, right);
    paint_covered(row, mark, box_coverage, y, left, even_from);
    paint_span(row + even_from, even_to - even_from, mark->colour,
               opacity_covered(mark->colour, box_coverage(shape, shape[0], height)));
    paint_covered(row, mark, box_coverage, y, even_to, right);
}

static void paint_glyph_row(uint32_t *row, const Mark *mark, int32_t y, int32_t from, int32_t to)
{
    const int32_t start = (y - (int32_t)mark->shape[1]) * (int32_t)mark->shape[2] - (int32_t)mark->shape[0];
    const uint8_t *coverage = mark->data;
    const Colour colour = mark->colour;
    for (int32_t x = from; x < to; x++) {
        const uint32_t covered = coverage[start + x];
        row[x] = blend(row[x], colour, (covered + (covered >> 7)) * opacity_of(colour) / OPAQUE);
    }
}

static bool are_opaque(const Colour *pixels, int32_t count)
{
    Colour common = pixels[0] & pixels[count - 1];
    if (common >> 24 != 0xFF) { /* an edge, which is soon seen */
        return false;
    }
    for (int32_t i = 0; i < count; i++) {
        common &= pixels[i];
    }
    return common >> 24 == 0xFF;
}

static void paint_image_row(uint32_t *row, const Mark *mark, int32_t y, int32_t from, int32_t to)
{
    const int32_t start = (y - (int32_t)mark->shape[1]) * (int32_t)mark->shape[2] - (int32_t)mark->shape[0];
    const Colour *pixels = mark->data;
    if (mark->shape[3] > 0 || are_opaque(&pixels[start + from], to - from)) {
        memcpy(row + from, &pixels[start + from], (size_t)(to - from) * sizeof *row);
        return;
    }
    for (int32_t x = from; x < to;) {
        const Colour *next = &pixels[start + x];
        if (x + BATCH <= to && (next[0] & next[1] & next[2] & next[3]) >> 24 == 0xFF) {
            memcpy(row + x, next, LANES);
            x += BATCH;
        } else {
            row[x] = blend(row[x], *next, opacity_of(*next));
            x++;
        }
    }
}

static void paint_mosaic_row(uint32_t *row, const Mark *mark, int32_t y, int32_t from, int32_t to)
{
    const int64_t columns = (int64_t)mark->shape[4];
    const int64_t cell_row =
        (y - (int64_t)mark->shape[1]) * (int64_t)mark->shape[5] / (int64_t)mark->shape[3];
    const Colour *colours = (const Colour *)mark->data + cell_row * columns;
    /* Columns for each pixel, with 32 bits of fraction, rounded up so that cells begin on their pixel. */
    const int64_t stride = ((columns << 32) + (int64_t)mark->shape[2] - 1) / (int64_t)mark->shape[2];
    const int64_t left = (int64_t)mark->shape[0];
    for (int32_t x = from; x < to; x++) {
        row[x] = colours[(x - left) * stride >> 32];
    }
}

/* Each byte is multiplied by its light, which has 8 bits of fraction and has moved on by so many pixels. If
 * the lights were advanced in place instead, gcc 12 at -O3 would use their first half twice. */
static inline void light_batch(uint8_t *restrict bytes, const uint16_t *lights, const uint16_t *strides,
                               uint16_t pixels)
{
    for (int32_t lane = 0; lane < LANES; lane++) {
        const uint16_t light = (uint16_t)(lights[lane] + (uint32_t)strides[lane] * pixels);
        const int16_t lit = (int16_t)((uint32_t)(uint16_t)(bytes[lane] * 2) * light >> 16);
        bytes[lane] = (uint8_t)(lit > 0xFF ? 0xFF : lit);
    }
}

static void paint_light_row(uint32_t *row, const Mark *mark, int32_t y, int32_t from, int32_t to)
{
    const uint32_t down = (uint32_t)(OPAQUE * ((float)y + 0.5F - mark->shape[1]) / mark->shape[3]);
    const Colour left = blend(mark->corners[0], mark->corners[2], down);
    const Colour right = blend(mark->corners[1], mark->corners[3], down);
    uint8_t starts[LANES];
    uint8_t ends[LANES];
    memcpy(starts, (Colour[BATCH]){left, left, left, left}, LANES);
    memcpy(ends, (Colour[BATCH]){right, right, right, right}, LANES);
    const uint16_t skipped = (uint16_t)(from - (int32_t)mark->shape[0]);
    const float share = 256 / mark->shape[2];
    uint16_t lights[LANES];
    uint16_t strides[LANES];
    for (int32_t lane = 0; lane < LANES; lane++) {
        const int32_t stride = (int32_t)((float)(ends[lane] - starts[lane]) * share);
        lights[lane] = (uint16_t)(starts[lane] * 256 + stride * (skipped + lane / BATCH));
        strides[lane] = (uint16_t)stride;
    }
    int32_t x = from;
    for (; x + BATCH <= to; x += BATCH) {
        light_batch((uint8_t *)(row + x), lights, strides, (uint16_t)(x - from));
    }
    uint32_t rest[BATCH] = {0};
    for (int32_t i = 0; i < BATCH - 1 && x + i < to; i++) {
        rest[i] = row[x + i];
    }
    light_batch((uint8_t *)rest, lights, strides, (uint16_t)(x - from));
    for (int32_t i = 0; i < BATCH - 1 && x + i < to; i++) {
        row[x + i] = rest[i];
    }
}

void raster_paint(const Bitmap *bitmap, const Mark *mark, Rect area)
{
    const int32_t right = rect_right(area);
    for (int32_t y = area.y; y < rect_bottom(area); y++) {
        uint32_t *row = bitmap->pixels + (ptrdiff_t)y * bitmap->width;
        switch (mark->kind) {
        case MARK_FILL:
            paint_span(row + area.x, area.width, mark->colour, opacity_of(mark->colour));
            break;
        case MARK_BOX:
            paint_box_row(row, mark, y, area.x, right);
            break;
        case MARK_GLOW:
            paint_covered(row, mark, glow_coverage, y, area.x, right);
            break;
        case MARK_PHASE:
            paint_covered(row, mark, phase_coverage, y, area.x, right);
            break;
        case MARK_LINE:
            paint_covered(row, mark, line_coverage, y, area.x, right);
            break;
        case MARK_TRIANGLE:
            paint_covered(row, mark, triangle_coverage, y, area.x, right);
            break;
        case MARK_GLYPH:
            paint_glyph_row(row, mark, y, area.x, right);
            break;
        case MARK_IMAGE:
            paint_image_row(row, mark, y, area.x, right);
            break;
        case MARK_LIGHT:
            paint_light_row(row, mark, y, area.x, right);
            break;
        case MARK_MOSAIC:
            paint_mosaic_row(row, mark, y, area.x, right);
            break;
        }
    }
}
