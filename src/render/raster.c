#include "render/raster.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

enum { OPAQUE = 256 };

static uint32_t opacity_of(Colour colour)
{
    return (colour >> 24) + (colour >> 31);
}

/* Red and blue lie far enough apart to be scaled by one multiplication. */
static uint32_t blend(uint32_t under, Colour colour, uint32_t opacity)
{
    const uint32_t red_blue = (colour & 0xFF00FF) * opacity + (under & 0xFF00FF) * (OPAQUE - opacity);
    const uint32_t green = (colour & 0xFF00) * opacity + (under & 0xFF00) * (OPAQUE - opacity);
    return 0xFF000000 | (red_blue >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00);
}

/* The same sum a byte at a time, in a form that compilers turn into vector instructions. */
static void blend_span(uint32_t *pixels, int32_t count, Colour colour, uint32_t opacity)
{
    enum { BATCH = 4, LANES = BATCH * sizeof *pixels };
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

static void paint_span(uint32_t *pixels, int32_t count, Colour colour, uint32_t opacity)
{
    if (opacity == OPAQUE) {
        for (int32_t i = 0; i < count; i++) {
            pixels[i] = colour;
        }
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

static float box_coverage(const float *shape, float x, float y)
{
    const float radius = shape[4];
    const float stroke = shape[5];
    const float beyond_x = fabsf(x - shape[0]) - shape[2] + radius;
    const float beyond_y = fabsf(y - shape[1]) - shape[3] + radius;
    const float outside =
        (beyond_x > 0 && beyond_y > 0 ? length(beyond_x, beyond_y) : larger(beyond_x, beyond_y)) - radius;
    return clamp_unit(0.5F - outside) - (stroke > 0 ? clamp_unit(0.5F - outside - stroke) : 0);
}

static float glow_coverage(const float *shape, float x, float y)
{
    const float nearness = clamp_unit(1 - length(x - shape[0], y - shape[1]) / shape[2]);
    return nearness * nearness;
}

static float line_coverage(const float *shape, float x, float y)
{
    const float run = shape[2] - shape[0];
    const float rise = shape[3] - shape[1];
    const float along =
        clamp_unit(((x - shape[0]) * run + (y - shape[1]) * rise) / larger(run * run + rise * rise, 1e-6F));
    return clamp_unit(0.5F + shape[4] - length(x - shape[0] - run * along, y - shape[1] - rise * along));
}

/* The corners go round clockwise, so the outside is to the left of every edge. */
static float triangle_coverage(const float *shape, float x, float y)
{
    float outside = -1;
    for (int32_t corner = 0; corner < MARK_NUMBERS; corner += 2) {
        const float run = shape[(corner + 2) % MARK_NUMBERS] - shape[corner];
        const float rise = shape[(corner + 3) % MARK_NUMBERS] - shape[corner + 1];
        const float side = (x - shape[corner]) * rise - (y - shape[corner + 1]) * run;
        outside = larger(outside, side / larger(length(run, rise), 1e-6F));
    }
    return clamp_unit(0.5F - outside);
}

typedef float (*Coverage)(const float *shape, float x, float y);

static inline uint32_t opacity_at(const Mark *mark, Coverage coverage, int32_t x, int32_t y)
{
    return (uint32_t)(coverage(mark->shape, (float)x + 0.5F, (float)y + 0.5F) *
                      (float)opacity_of(mark->colour));
}

static inline void paint_covered(uint32_t *row, const Mark *mark, Coverage coverage, int32_t y, int32_t from,
                                 int32_t to)
{
    for (int32_t x = from; x < to; x++) {
        row[x] = blend(row[x], mark->colour, opacity_at(mark, coverage, x, y));
    }
}

/* Between its corners a row of a box is covered evenly, so a large panel costs little more than a fill. */
static void paint_box_row(uint32_t *row, const Mark *mark, int32_t y, int32_t from, int32_t to)
{
    const float even_reach = mark->shape[2] - larger(mark->shape[4], mark->shape[5]) - 2;
    const int32_t even_from = clamp_int((int32_t)(mark->shape[0] - even_reach), from, to);
    const int32_t even_to = clamp_int((int32_t)(mark->shape[0] + even_reach), even_from, to);
    paint_covered(row, mark, box_coverage, y, from, even_from);
    if (even_to > even_from) {
        paint_span(row + even_from, even_to - even_from, mark->colour,
                   opacity_at(mark, box_coverage, even_from, y));
    }
    paint_covered(row, mark, box_coverage, y, even_to, to);
}

static void paint_glyph_row(uint32_t *row, const Mark *mark, int32_t y, int32_t from, int32_t to)
{
    const int32_t start = (y - (int32_t)mark->shape[1]) * (int32_t)mark->shape[2] - (int32_t)mark->shape[0];
    const uint8_t *coverage = mark->data;
    for (int32_t x = from; x < to; x++) {
        const uint32_t covered = coverage[start + x];
        row[x] = blend(row[x], mark->colour, (covered + (covered >> 7)) * opacity_of(mark->colour) / OPAQUE);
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
        case MARK_LINE:
            paint_covered(row, mark, line_coverage, y, area.x, right);
            break;
        case MARK_TRIANGLE:
            paint_covered(row, mark, triangle_coverage, y, area.x, right);
            break;
        case MARK_GLYPH:
            paint_glyph_row(row, mark, y, area.x, right);
            break;
        case MARK_MOSAIC:
            paint_mosaic_row(row, mark, y, area.x, right);
            break;
        }
    }
}
