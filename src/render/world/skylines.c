#include "render/world/painter.h"

#include <math.h>

static const Colour FIREFLY = 0xFFD8F5A8;

/* Smooth, between 0 and 1, with a new height for each whole `x`. */
static float noise(float x)
{
    const float whole = floorf(x);
    const float part = x - whole;
    const float from = (float)(random_mix(1, (uint64_t)(int64_t)whole) % PERMILLE);
    const float to = (float)(random_mix(1, (uint64_t)(int64_t)(whole + 1)) % PERMILLE);
    return (from + (to - from) * part * part * (3 - 2 * part)) / PERMILLE;
}

static void stroke(const Painter *painter, Point from, Point to, float width, Colour colour)
{
    draw_line(painter->canvas, at(painter, from.x, from.y), at(painter, to.x, to.y), width * painter->unit,
              colour);
}

/* It is drawn twice, a little apart, which leaves an edge of moonlight. */
static void build(const Painter *painter, const Part *parts, int32_t count, Point foot, Colour colour)
{
    for (int32_t i = 0; i < 2 * count; i++) {
        Part part = parts[i % count];
        part.x += foot.x + (i < count ? 1.4F : 0);
        part.y += foot.y;
        paint_part(painter, part, i < count ? colour_mix(colour, painter->palette->mist, 0.3F) : colour);
    }
}

static void mist(Painter *painter, float height, float thickness)
{
    for (float x = 0; x < painter->width;) {
        const Point centre = at(painter, x, height + between(painter, -10, 10));
        draw_haze(painter->canvas, centre, between(painter, 150, 260) * painter->unit, 20 * painter->unit,
                  colour_fade(painter->palette->mist, thickness));
        x += between(painter, 90, 220);
    }
}

/* Rolling ground, with a mound under the landmark. */
typedef struct {
    float least;
    float roll;
    float mound;
} Hills;

static float hill_height(const Painter *painter, Hills hills, float x)
{
    const float away = (x - painter->landmark) / 130;
    const float mound = expf(-away * away);
    return hills.least + hills.roll * noise(x / 170 + hills.least) * (1 - mound) + hills.mound * mound;
}

static void paint_hills(const Painter *painter, Hills hills, Colour colour)
{
    for (int32_t x = 0; x < painter->canvas->bitmap.width; x++) {
        const float top = at(painter, 0, hill_height(painter, hills, (float)x / painter->unit)).y;
        const int32_t solid = (int32_t)ceilf(top);
        draw_fill(painter->canvas, (Rect){x, solid - 1, 1, 1}, colour_fade(colour, (float)solid - top));
        draw_fill(painter->canvas, (Rect){x, solid, 1, painter->scenery->horizon - solid}, colour);
    }
}

static void paint_fir(const Painter *painter, Point foot, float height, Colour colour)
{
    enum { TIERS = 6 };
    paint_part(painter, (Part){BLOCK, foot.x, foot.y - 4, height / 18, height / 3}, colour);
    for (int32_t tier = 0; tier < TIERS; tier++) {
        const float up = (float)tier / TIERS;
        paint_part(painter,
                   (Part){SPIRE, foot.x, foot.y + height * (0.08F + 0.78F * up),
                          height * (0.46F - 0.38F * up), height * (0.36F - 0.1F * up)},
                   colour);
    }
}

/* The trees stand in clumps, and are lower in front of the landmark. */
static void paint_forest(Painter *painter, Hills hills, float tallest, Colour colour)
{
    paint_hills(painter, hills, colour);
    for (float x = 0; x < painter->width;) {
        const float clearing = 0.45F + 0.55F * clamp_unit(fabsf(x - painter->landmark) / 190);
        const float clump = 0.35F + 0.65F * noise(x / 80 + tallest);
        paint_fir(painter, (Point){x, hill_height(painter, hills, x) - 6},
                  tallest * clearing * clump * between(painter, 0.6F, 1), colour);
        x += tallest * between(painter, 0.06F, 0.26F);
    }
}

static void paint_fireflies(Painter *painter, float spacing, Colour colour)
{
    for (float x = spacing / 2; x < painter->width;) {
        const Point where = {x, between(painter, 8, 62)};
        const float size = between(painter, 0.7F, 1.4F);
        paint_shine(painter, where, size, 9 * size, colour);
        x += spacing * between(painter, 0.15F, 1.85F);
    }
}

static void paint_hedges(Painter *painter)
{
    static const Part CASTLE[] = {
        {BLOCK, 0, -12, 26, 84},   {BLOCK, 0, 66, 32, 8},     {SPIRE, 0, 73, 40, 40},
        {BLOCK, 0, 108, 1.4F, 16}, {BLOCK, 5, 118, 9, 5},     {BLOCK, 14, -14, 100, 42},
        {BLOCK, 30, 20, 36, 20},   {SPIRE, 30, 39, 42, 15},   {BLOCK, 62, -16, 17, 66},
        {SPIRE, 62, 49, 25, 26},   {BLOCK, -36, -14, 20, 54}, {BLOCK, -44, 39, 4, 6},
        {BLOCK, -36, 39, 4, 6},    {BLOCK, -28, 39, 4, 6},    {WINDOW, 0, 46, 7, 13},
        {WINDOW, 62, 30, 4, 8},    {WINDOW, 26, 16, 4, 8},    {WINDOW, 36, 16, 4, 8}};
    const Palette *palette = painter->palette;
    const Hills hills = {52, 44, 20};
    build(painter, CASTLE, COUNT_OF(CASTLE), (Point){painter->landmark, hills.least + hills.mound - 4},
          colour_mix(palette->middle, palette->near, 0.25F));
    paint_hills(painter, hills, palette->far);
    paint_wash(painter, 0, 70, colour_fade(palette->mist, 0.5F));
    paint_forest(painter, (Hills){22, 24, 6}, 46, palette->middle);
    paint_wash(painter, 0, 50, colour_fade(palette->mist, 0.3F));
    paint_forest(painter, (Hills){3, 10, 0}, 96, palette->near);
    paint_fireflies(painter, 58, FIREFLY);
}

/* Boughs lean out from the trunk, and from the dome over each one hangs a curtain of leaves. */
static void paint_willow(Painter *painter, Point foot, float height, Colour colour)
{
    static const Point BOUGHS[] = {{-0.36F, 0.66F}, {-0.16F, 0.92F}, {0.14F, 1}, {0.38F, 0.74F}};
    enum { STRANDS = 9 };
    const Point fork = {foot.x + 0.04F * height, foot.y + 0.36F * height};
    paint_part(painter, (Part){SPIRE, foot.x, foot.y - 4, 0.22F * height, 0.26F * height}, colour);
    stroke(painter, foot, fork, 0.085F * height, colour);
    for (int32_t i = 0; i < COUNT_OF(BOUGHS); i++) {
        const Point top = {foot.x + BOUGHS[i].x * height, foot.y + BOUGHS[i].y * height};
        stroke(painter, fork, (Point){top.x, top.y - 0.08F * height}, 0.035F * height, colour);
        for (int32_t strand = -STRANDS; strand <= STRANDS; strand++) {
            const float out = (float)strand / STRANDS;
            const Point from = {top.x + 0.2F * height * out,
                                top.y - 0.2F * height * (1 - sqrtf(1 - 0.96F * out * out))};
            const float fall = height * between(painter, 0.2F, 0.42F + 0.16F * fabsf(out));
            const Point tip = {from.x + 0.03F * height * out, from.y - fall};
            stroke(painter, from, point_between(from, tip, 0.35F), 0.036F * height, colour);
            stroke(painter, from, tip, 0.014F * height, colour);
        }
    }
}

static void paint_reeds(Painter *painter, Colour colour)
{
    for (float x = 0; x < painter->width;) {
        const float clump = noise(x / 46);
        const float height = (8 + 52 * clump * clump) * between(painter, 0.5F, 1.1F);
        const Point tip = {x + height * between(painter, -0.25F, 0.3F), height};
        paint_wedge(painter, (Point){x - 1.3F, -2}, tip, (Point){x + 1.3F, -2}, colour);
        if (height > 28 && random_chance(&painter->random, 300)) {
            stroke(painter, point_between((Point){x, 0}, tip, 0.76F),
                   point_between((Point){x, 0}, tip, 0.92F), 3.4F, colour);
        }
        x += between(painter, 1.5F, 5);
    }
}

static void paint_marsh(Painter *painter)
{
    enum { SHORE = 46, RIPPLES = 16 };
    static const Part HUT[] = {{BLOCK, -20, 0, 3, 24}, {BLOCK, 0, 0, 3, 24},   {BLOCK, 20, 0, 3, 24},
                               {BLOCK, 42, 0, 3, 30},  {BLOCK, 62, 0, 3, 30},  {BLOCK, 18, 19, 94, 3},
                               {BLOCK, 0, 20, 46, 30}, {SPIRE, 0, 47, 68, 30}, {BLOCK, 14, 54, 6, 22},
                               {WINDOW, -6, 30, 9, 12}};
    const Palette *palette = painter->palette;
    for (float x = 0; x < painter->width;) {
        const float size = 10 + 30 * noise(x / 70) * between(painter, 0.5F, 1);
        paint_part(painter, (Part){ARCH, x, SHORE, size, size * 0.9F}, palette->far);
        x += between(painter, 4, 13);
    }
    paint_wash(painter, SHORE, 0, colour_fade(palette->mist, 0.12F));
    paint_wash(painter, 0, SHORE * 1.6F, palette->middle);
    for (int32_t i = 0; i < RIPPLES && painter->scenery->moon_radius > 0; i++) {
        const float x = painter->scenery->moon.x / painter->unit + between(painter, -7, 7);
        draw_haze(painter->canvas, at(painter, x, SHORE - 2 - 2.7F * (float)i),
                  between(painter, 14, 30 + 3 * (float)i) * painter->unit, 1.5F * painter->unit,
                  colour_fade(MOONLIGHT, 0.7F));
    }
    for (int32_t i = 0; (float)i * 230 < painter->width; i++) {
        const Point foot = {painter->landmark + 170 + (float)i * 230 + between(painter, -50, 50), SHORE - 3};
        paint_willow(painter, (Point){fmodf(foot.x, painter->width), foot.y}, between(painter, 48, 76),
                     colour_mix(palette->far, palette->middle, 0.6F));
    }
    mist(painter, SHORE, 0.22F);
    build(painter, HUT, COUNT_OF(HUT), (Point){painter->landmark, 24}, palette->middle);
    mist(painter, 22, 0.2F);
    paint_willow(painter, (Point){0.06F * painter->width, 0}, 160, palette->near);
    paint_willow(painter, (Point){0.53F * painter->width, 0}, 118, palette->near);
    paint_willow(painter, (Point){0.95F * painter->width, 0}, 146, palette->near);
    paint_reeds(painter, palette->near);
    paint_fireflies(painter, 150, 0xFFA0F0E0);
}

/* Each branch ends in two thinner ones. They lie in the array as in a heap: branch i grows from (i - 1) / 2.
 */
static void paint_bare_tree(Painter *painter, Point foot, float height, Colour colour)
{
    struct {
        Point tip;
        float lean;
        float size;
    } branches[127] = {{{foot.x + 0.02F * height, foot.y + 0.3F * height}, 0, height}};
    paint_part(painter, (Part){SPIRE, foot.x, foot.y - 4, 0.17F * height, 0.24F * height}, colour);
    stroke(painter, foot, branches[0].tip, 0.07F * height, colour);
    for (int32_t i = 1; i < COUNT_OF(branches); i++) {
        const int32_t parent = (i - 1) / 2;
        const float lean =
            0.9F * branches[parent].lean + between(painter, 0.2F, 0.75F) * (i % 2 ? -1.0F : 1.0F);
        const float size = branches[parent].size * between(painter, 0.6F, 0.86F);
        const Point from = branches[parent].tip;
        branches[i].tip = (Point){from.x + 0.32F * size * sinf(lean), from.y + 0.32F * size * cosf(lean)};
        branches[i].lean = lean;
        branches[i].size = size;
        stroke(painter, from, branches[i].tip, 0.062F * size * sqrtf(size / height) + 0.2F, colour);
    }
}

static void paint_graves(Painter *painter, Hills hills, Colour colour)
{
    paint_hills(painter, hills, colour);
    for (float x = 0; x < painter->width;) {
        const float y = hill_height(painter, hills, x) - 2;
        const float size = between(painter, 11, 19);
        if (random_chance(&painter->random, 400)) {
            paint_part(painter, (Part){BLOCK, x, y, 3, 1.3F * size}, colour);
            paint_part(painter, (Part){BLOCK, x, y + 0.8F * size, 0.75F * size, 3}, colour);
        } else {
            paint_part(painter, (Part){ARCH, x, y, 0.65F * size, 0.85F * size}, colour);
        }
        x += between(painter, 18, 62);
    }
}

static void paint_railings(const Painter *painter, Colour colour)
{
    enum { BARS = 18, PITCH = 9 };
    static const Part PIER[] = {{BLOCK, 0, 0, 12, 38}, {BLOCK, 0, 36, 17, 4}, {BALL, 0, 39, 9, 9}};
    paint_part(painter, (Part){BLOCK, painter->width / 2, 0, painter->width, 5}, colour);
    paint_part(painter, (Part){BLOCK, painter->width / 2, 20, painter->width, 1.6F}, colour);
    for (int32_t bar = 0; (float)(bar * PITCH) < painter->width; bar++) {
        const float x = (float)(bar * PITCH);
        const float height = 32 - 7 * sinf(3.14F * (float)((bar + BARS / 2) % BARS) / BARS);
        stroke(painter, (Point){x, 0}, (Point){x, height}, 1.5F, colour);
        paint_part(painter, (Part){SPIRE, x, height - 1, 4, 6}, colour);
        if (bar % BARS == BARS / 2) {
            build(painter, PIER, COUNT_OF(PIER), (Point){x, 0}, colour);
        }
    }
}

static void paint_graveyard(Painter *painter)
{
    static const Part CHAPEL[] = {
        {BLOCK, -24, -10, 26, 76}, {BLOCK, -24, 62, 31, 4},  {SPIRE, -24, 65, 26, 50},
        {BLOCK, -24, 110, 2, 18},  {BLOCK, -24, 121, 10, 2}, {BLOCK, 18, -10, 76, 40},
        {BLOCK, 14, 28, 54, 18},   {SPIRE, 41, 28, 38, 18},  {ARCH, 60, -12, 26, 34},
        {WINDOW, -24, 42, 7, 13},  {WINDOW, 4, 9, 6, 14},    {WINDOW, 21, 9, 6, 14},
        {WINDOW, 38, 9, 6, 14}};
    const Palette *palette = painter->palette;
    const Hills far = {56, 36, 0};
    const Hills yard = {26, 24, 32};
    paint_hills(painter, far, palette->far);
    for (float x = 40; x < painter->width;) {
        paint_bare_tree(painter, (Point){x, hill_height(painter, far, x)}, between(painter, 24, 44),
                        palette->far);
        x += between(painter, 50, 220);
    }
    paint_wash(painter, 0, 90, colour_fade(palette->mist, 0.45F));
    paint_graves(painter, yard, palette->middle);
    build(painter, CHAPEL, COUNT_OF(CHAPEL), (Point){painter->landmark, yard.least + yard.mound - 2},
          palette->middle);
    paint_hills(painter, yard, palette->middle);
    mist(painter, 14, 0.3F);
    paint_bare_tree(painter, (Point){0.05F * painter->width, 0}, 165, palette->near);
    paint_bare_tree(painter, (Point){0.52F * painter->width, 0}, 130, palette->near);
    paint_bare_tree(painter, (Point){0.92F * painter->width, 0}, 175, palette->near);
    paint_railings(painter, palette->near);
}

/* A passage: arch within arch, each darker, under a ring of wedge stones. */
static void paint_vault(const Painter *painter, float x, float width, float height)
{
    enum { DEPTHS = 5, STONES = 11 };
    const Palette *palette = painter->palette;
    paint_part(painter, (Part){ARCH, x, 0, width + 27, height + 13.5F}, palette->low_sky);
    paint_part(painter, (Part){ARCH, x, 0, width + 24, height + 12}, palette->far);
    const Point hub = {x, height - width / 2};
    for (int32_t i = 0; i <= STONES; i++) {
        const float angle = 3.1416F * (float)i / STONES;
        const float reach = width / 2 + 12;
        stroke(painter, hub, (Point){x + reach * cosf(angle), hub.y + reach * sinf(angle)}, 1.2F,
               palette->low_sky);
    }
    for (int32_t depth = 0; depth < DEPTHS; depth++) {
        const float size = powf(0.78F, (float)depth);
        paint_part(painter, (Part){ARCH, x, 22 * (1 - size), width * size, height * size},
                   colour_mix(colour_mix(palette->middle, palette->low_sky, 0.5F), 0xFF020204,
                              (float)depth / (DEPTHS - 1)));
    }
}

static void paint_catacombs(Painter *painter)
{
    enum { COURSE = 15, BAY = 200, LANTERN = 40 };
    static const Part PILLAR[] = {{BLOCK, 0, 0, 36, 8},
                                  {BLOCK, 0, 8, 29, 5},
                                  {BLOCK, 0, 0, 22, 84},
                                  {BLOCK, 0, 78, 29, 5},
                                  {BLOCK, 0, 83, 38, 7}};
    static const Part LAMP[] = {{BLOCK, 0, 0, 11, 2},
                                {BLOCK, -4.5F, 0, 1.2F, 14},
                                {BLOCK, 4.5F, 0, 1.2F, 14},
                                {SPIRE, 0, 13, 15, 8},
                                {BLOCK, 0, 18, 1.2F, 18}};
    const Palette *palette = painter->palette;
    for (int32_t course = 0; (float)(course * COURSE) < painter->height; course++) {
        for (float x = -between(painter, 0, 30); x < painter->width;) {
            const float length = between(painter, 22, 44);
            paint_part(painter,
                       (Part){BLOCK, x + length / 2, (float)(course * COURSE), length - 1.6F, COURSE - 1.6F},
                       colour_mix(palette->low_sky, palette->middle, between(painter, 0.45F, 1)));
            x += length;
        }
    }
    const float first = fmodf(painter->landmark, BAY) - BAY;
    for (int32_t bay = 0; first + (float)(bay * BAY) < painter->width; bay++) {
        paint_vault(painter, first + ((float)bay + 0.5F) * BAY, 136, 158);
    }
    paint_wash(painter, painter->height, 30, palette->zenith);
    for (int32_t bay = 0; first + (float)((bay - 1) * BAY) < painter->width; bay++) {
        const float x = first + (float)(bay * BAY);
        build(painter, PILLAR, COUNT_OF(PILLAR), (Point){x, 0}, palette->middle);
        if (bay % 2 == 1) {
            paint_shine(painter, (Point){x, LANTERN + 7}, 0, 190, colour_fade(palette->mist, 0.8F));
            paint_part(painter, (Part){WINDOW, x, LANTERN + 1, 8, 13}, palette->near);
            build(painter, LAMP, COUNT_OF(LAMP), (Point){x, LANTERN}, palette->near);
        }
    }
}

/* Each peak has a face in the moonlight, and the tall ones a cap of snow with a ragged hem. */
static void paint_mountains(Painter *painter, float tallest, Colour colour)
{
    const Colour light = painter->palette->mist;
    for (float x = 0; x < painter->width + tallest;) {
        const Point top = {x, tallest * between(painter, 0.55F, 1)};
        const Point left = {x - top.y * between(painter, 1, 1.5F), 0};
        const Point right = {x + top.y * between(painter, 1, 1.5F), 0};
        const Point spur = {x + top.y * between(painter, 0.1F, 0.45F), 0};
        paint_wedge(painter, left, top, right, colour);
        paint_wedge(painter, spur, top, right, colour_mix(colour, light, 0.12F));
        const float snow = 0.6F * (1 - 95 / top.y);
        for (int32_t i = 0; i < 4 && snow > 0; i++) {
            const Point hem[] = {point_between(top, left, snow),
                                 point_between(top, point_between(left, spur, 0.45F), 0.7F * snow),
                                 point_between(top, spur, 1.25F * snow),
                                 point_between(top, point_between(spur, right, 0.5F), 0.75F * snow),
                                 point_between(top, right, snow)};
            paint_wedge(painter, (Point){hem[i].x - 0.5F, hem[i].y}, top,
                        (Point){hem[i + 1].x + 0.5F, hem[i + 1].y},
                        colour_mix(colour, light, i < 2 ? 0.18F : 0.38F));
        }
        x += tallest * between(painter, 0.6F, 1.3F);
    }
}

/* A rock wall at one edge of the window, with firs on its brow. `side` is -1 for the left and 1 for the
 * right. */
static void paint_crag(Painter *painter, float side, float reach, float brow)
{
    const Palette *palette = painter->palette;
    const Rect window = canvas_area(painter->canvas);
    for (int32_t y = max_int(round_to_pixel(at(painter, 0, brow).y), 0); y < window.height; y++) {
        const float down = ((float)y - at(painter, 0, brow).y) / painter->unit;
        const float jut =
            0.5F + 0.4F * expf(-down / 45) + 0.2F * noise(down / 34 + brow) + 0.06F * noise(down / 7);
        const int32_t width = round_to_pixel(reach * jut * painter->unit);
        const int32_t lit = round_to_pixel((2 + 16 * noise(down / 15 + reach)) * painter->unit);
        Rect row = {side < 0 ? 0 : window.width - width, y, width, 1};
        draw_fill(painter->canvas, row, colour_mix(palette->middle, palette->near, 0.45F + down / 500));
        (side < 0 ? rect_cut_right : rect_cut_left)(&row, lit);
        draw_fill(painter->canvas, row, palette->near);
    }
    for (float x = 0; x < 0.85F * reach;) {
        paint_fir(painter, (Point){side < 0 ? x : painter->width - x, brow - 7},
                  between(painter, 36, 62) * (1.1F - 0.6F * x / reach), palette->near);
        x += between(painter, 9, 24);
    }
}

static void paint_cliff(Painter *painter)
{
    const Palette *palette = painter->palette;
    paint_mountains(painter, 150, palette->far);
    paint_wash(painter, 0, 130, colour_fade(palette->low_sky, 0.9F));
    paint_mountains(painter, 84, palette->middle);
    paint_wash(painter, 0, 60, palette->far);
    paint_wash(painter, 0, -130, palette->far);
    mist(painter, 6, 0.3F);
    mist(painter, -24, 0.12F);
    paint_crag(painter, -1, 130, 112);
    paint_crag(painter, 1, 105, 64);
}

void paint_skyline(Painter *painter)
{
    static void (*const SKYLINES[PLACE_COUNT])(Painter *) = {[PLACE_HEDGES] = paint_hedges,
                                                             [PLACE_MARSH] = paint_marsh,
                                                             [PLACE_GRAVEYARD] = paint_graveyard,
                                                             [PLACE_CATACOMBS] = paint_catacombs,
                                                             [PLACE_CLIFF] = paint_cliff};
    SKYLINES[painter->scenery->place](painter);
}
