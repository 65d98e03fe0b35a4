/* A sheet is a material's shapes, stamped so that they wrap round its edges. A tile is cut from a sheet by
 * how deep each pixel lies inside the mass. In each quarter of a cell that depends only on the three cells
 * round the quarter's corner, so a board needs few different tiles, and they fit together without seams. */
#include "render/world/materials.h"

#include <math.h>

#include "base/random.h"

static const Colour BLACK = 0xFF000000;

/* In cells. */
static const float BEVEL = 0.16F;
static const float SHADOW = 0.2F;
static const float LIP = 0.045F;

static float least(float a, float b)
{
    return a < b ? a : b;
}

static float most(float a, float b)
{
    return a > b ? a : b;
}

static float length(float x, float y)
{
    return sqrtf(x * x + y * y);
}

/* How deep a point lies inside a rounded corner, given how far it is from each of the two edges. */
static float corner_depth(float x, float y, float radius)
{
    return x < radius && y < radius ? radius - length(radius - x, radius - y) : least(x, y);
}

/* Lighter for a positive amount, darker for a negative one. */
static Colour shaded(Colour colour, float amount)
{
    /* Twice as bright: a channel of 128 or more becomes 255. */
    const Colour doubled = (colour & BLACK) | (colour & 0x7F7F7F) << 1 | (colour >> 7 & 0x010101) * 0xFF;
    return colour_mix(colour, amount > 0 ? doubled : colour & BLACK, 1.2F * fabsf(amount));
}

/* From -1 to 1. */
static float any(Random *random)
{
    return (float)(random_next(random) >> 40) / (1 << 23) - 1;
}

static void stamp(const Bitmap *sheet, const Layer *layer, Point centre, float side, Random *random)
{
    const Shape *shape = layer->shape;
    const float size = side * (1 + 0.3F * shape->scatter * any(random));
    const float angle = shape->angle + shape->spin * any(random);
    const Colour colour = colour_mix(layer->colours[0], layer->colours[1], 0.5F + any(random) / 2);
    const Point way = {cosf(angle), sinf(angle)};
    const Point half = {layer->half.x * size, most(layer->half.y * size, 0.5F)};
    const float thick = half.y + shape->wave * size;
    const Point reach = {fabsf(way.x) * half.x + fabsf(way.y) * thick + 0.5F,
                         fabsf(way.y) * half.x + fabsf(way.x) * thick + 0.5F};
    const float opacity = (float)(colour >> 24) / 255;
    for (int32_t y = (int32_t)floorf(centre.y - reach.y); (float)y < centre.y + reach.y; y++) {
        Colour *row = &sheet->pixels[(ptrdiff_t)((y + sheet->height) % sheet->height) * sheet->width];
        const float down = (float)y + 0.5F - centre.y;
        const float height = -down / reach.y;
        const Colour lit = shaded(colour | BLACK, shape->relief * height * fabsf(height));
        for (int32_t x = (int32_t)floorf(centre.x - reach.x); (float)x < centre.x + reach.x; x++) {
            const float across = (float)x + 0.5F - centre.x;
            const float along = (across * way.x + down * way.y) / half.x;
            const float bend = shape->wave > 0 ? shape->wave * size * cosf(6.3F * along) : 0;
            const float aside = fabsf(down * way.x - across * way.y - bend);
            const float width = half.y * (1 - shape->taper * along * along);
            const float cover = 0.5F + corner_depth(half.x * (1 - fabsf(along)), width - aside,
                                                    least(shape->round * size, width));
            if (cover > 0) {
                Colour *pixel = &row[(x + sheet->width) % sheet->width];
                *pixel =
                    cover >= 1 && opacity == 1 ? lit : colour_mix(*pixel, lit, least(cover, 1) * opacity);
            }
        }
    }
}

/* The same seed at every size, so that a leaf stays where it is when the view closes in. */
static void lay(const Bitmap *sheet, const Layer *layer, float side, uint64_t seed)
{
    const Shape *shape = layer->shape;
    Random random = {seed};
    for (int32_t i = 0; i < layer->across * layer->down; i++) {
        const int32_t row = i / layer->across;
        const float shift = shape->bonded && row % 2 == 1 ? 0 : 0.5F;
        const float x = (float)(i % layer->across) + shift + shape->scatter * any(&random) / 2;
        const float y = (float)row + 0.5F + shape->scatter * any(&random) / 2;
        Point centre = {x * (float)sheet->width / (float)layer->across,
                        y * (float)sheet->height / (float)layer->down + shape->lowered * side};
        if (shape->lowered > 0) { /* a mark, which must be sharp even where it is one pixel high */
            centre.y = floorf(centre.y) + 0.5F;
        }
        if (fabsf(any(&random)) >= layer->missing) {
            stamp(sheet, layer, centre, side, &random);
        }
    }
}

static void make_sheet(const Bitmap *bitmap, const void *recipe)
{
    const Sheet *sheet = recipe;
    const Material *material = &sheet->material;
    const int32_t side = sheet->side;
    for (int32_t i = 0; i < bitmap->width * bitmap->height; i++) {
        bitmap->pixels[i] = material->gaps;
    }
    for (int32_t i = 0; i < MATERIAL_LAYERS; i++) {
        lay(bitmap, &material->layers[i], (float)side, (uint64_t)i);
    }
    /* In small cells a texture would only be noise, and a chequer would hide the maze. */
    const float faded = 1 - clamp_unit((float)(side - 4) / 26);
    if (faded > 0) {
        const Rect all = {0, 0, bitmap->width, bitmap->height};
        raster_paint(bitmap,
                     &(Mark){.kind = MARK_FILL,
                             .colour = colour_fade(material->colour, material->colour >= BLACK ? faded : 0)},
                     all);
    }
    const Mark chequer = {.kind = MARK_FILL, .colour = colour_fade(0xFF8090B0, 0.045F * (1 - faded))};
    for (int32_t i = 0; sheet->cells == FLOOR_SHEET_CELLS && i < sheet->cells * sheet->cells; i++) {
        const Cell cell = {i / sheet->cells, i % sheet->cells};
        if ((cell.row + cell.column) % 2 == 0) {
            raster_paint(bitmap, &chequer, (Rect){cell.column * side, cell.row * side, side, side});
        }
    }
    lay(bitmap, &material->mark, (float)side, 0);
}

Sheet sheet_of(Ui *ui, Place place, Stuff stuff, int32_t side)
{
    Sheet sheet = {material_of(ui->theme, place, stuff), stuff, side,
                   stuff == STUFF_FLOOR ? FLOOR_SHEET_CELLS : SHEET_CELLS, NULL};
    const uint64_t names[] = {(uintptr_t)ui->theme, place, stuff, (uint64_t)side};
    const Image wanted = {NULL, sheet.cells * side, sheet.cells * side, true,
                          hash_bytes(0, names, sizeof names)};
    sheet.image = images_get(&ui->canvas->images, wanted, make_sheet, &sheet);
    return sheet;
}

/* The outline in a quarter of a cell. */
typedef enum {
    QUARTER_ROUND,
    QUARTER_TOUCHING,
    QUARTER_SIDE,
    QUARTER_END,
    QUARTER_NOTCH,
    QUARTER_FULL
} Quarter;

typedef struct {
    Quarter quarters[2][2];
    Cell in_sheet;
    Rect frame; /* from the tile's corner */
} Cut;

typedef struct {
    const Sheet *sheet;
    Cut cut;
} Cutting;

/* Two `solid` masses that meet at a corner touch there, since nobody can pass between them. */
static Quarter quarter_of(bool beside, bool beyond, bool diagonal, bool solid)
{
    if (beside && beyond) {
        return diagonal ? QUARTER_FULL : QUARTER_NOTCH;
    }
    if (beside || beyond) {
        return beside ? QUARTER_END : QUARTER_SIDE;
    }
    return diagonal && solid ? QUARTER_TOUCHING : QUARTER_ROUND;
}

static float quarter_depth(const Material *material, Quarter quarter, float x, float y, float side)
{
    const float inset = material->outline.inset * side;
    switch (quarter) {
    case QUARTER_ROUND:
        return corner_depth(x - inset, y - inset, material->outline.radius * side);
    case QUARTER_TOUCHING:
        return corner_depth(x - inset, y - inset, 0.05F * side);
    case QUARTER_SIDE:
        return x - inset;
    case QUARTER_END:
        return y - inset;
    case QUARTER_NOTCH:
        return length(x, y) - inset + (inset > 0 ? 0 : 0.5F);
    default:
        return side;
    }
}

/* How deep a point lies inside the mass, once that has been drawn out southwards by `drop`. In pixels. */
static float depth_at(const Cutting *cutting, float x, float y, float drop)
{
    const Material *material = &cutting->sheet->material;
    const float side = (float)cutting->sheet->side;
    const bool right = 2 * x > side;
    const bool low = 2 * y > side;
    const float depth = quarter_depth(material, cutting->cut.quarters[low][right], right ? side - x : x,
                                      low ? side + drop - y : y, side);
    const Rect frame = cutting->cut.frame;
    if (frame.width == 0) {
        return depth;
    }
    return least(depth, corner_depth(least(x - (float)frame.x, (float)rect_right(frame) - x),
                                     least(y - (float)frame.y, (float)rect_bottom(frame) + drop / 2 - y),
                                     material->outline.radius * side));
}

/* The top, which near its edge slopes towards the moon or away from it. */
static Colour top_at(const Cutting *cutting, Colour texture, Point at, float depth)
{
    const Material *material = &cutting->sheet->material;
    const float side = (float)cutting->sheet->side;
    const float edge = clamp_unit(1 - depth / (BEVEL * side));
    const float facing = depth - depth_at(cutting, at.x - 0.4F, at.y - 0.9F, 0);
    const Colour top = shaded(texture, material->outline.relief * edge * (facing - 0.1F));
    const float lip = most(LIP * side, 1) * (texture < BLACK ? 2.4F : 1);
    return material->lip != 0 ? colour_mix(top, material->lip, lip + 0.5F - depth) : top;
}

/* What lies under the top: the face, darker towards its foot, and the shadow on the floor. */
static Colour underside_at(const Cutting *cutting, Colour texture, Point at, float roughness)
{
    const float side = (float)cutting->sheet->side;
    const float face = cutting->sheet->material.outline.face * side;
    if (face == 0) {
        return texture & ~BLACK;
    }
    const float depth = depth_at(cutting, at.x, at.y, face) + roughness;
    const float shade = clamp_unit(depth_at(cutting, at.x, at.y, face + SHADOW * side) / (SHADOW * side));
    const Colour stone = colour_mix(texture, 0xFF04060E, 0.66F - 0.24F * clamp_unit(depth / face));
    return colour_mix(colour_fade(BLACK, 0.55F * shade), stone, depth + 0.5F);
}

static void make_tile(const Bitmap *bitmap, const void *recipe)
{
    const Cutting *cutting = recipe;
    const Sheet *sheet = cutting->sheet;
    const int32_t side = sheet->side;
    const int32_t period = sheet->image->width;
    const float ragged = sheet->material.outline.ragged * (float)side;
    const float usual = (float)(sheet->material.colour >> 8 & 0xFF);
    for (int32_t y = 0; y < bitmap->height; y++) {
        const Colour *textures =
            &sheet->image->pixels[(cutting->cut.in_sheet.row * side + y) % period * period +
                                  cutting->cut.in_sheet.column * side];
        for (int32_t x = 0; x < side; x++) {
            const Point at = {(float)x + 0.5F, (float)y + 0.5F};
            const float depth = depth_at(cutting, at.x, at.y, 0);
            Colour colour = textures[x];
            if (depth < BEVEL * (float)side + 1) {
                const float lightness = clamp_unit(0.5F + ((float)(colour >> 8 & 0xFF) - usual) / 40);
                const float roughness = ragged * (2 * lightness - 1);
                const float cover = depth + roughness + 0.5F;
                const Colour top = cover > 0 ? top_at(cutting, colour, at, depth) : colour;
                colour = cover >= 1 ? top : colour_mix(underside_at(cutting, top, at, roughness), top, cover);
            }
            bitmap->pixels[y * side + x] = colour;
        }
    }
}

void draw_mass_tile(Ui *ui, const Sheet *sheet, const BoardLayout *layout, Cell cell, const Around *around,
                    Rect frame)
{
    const int32_t side = sheet->side;
    Rect rect = layout_rect(layout, cell);
    Cutting cutting = {
        sheet,
        {.in_sheet = {(cell.row + SHEET_CELLS) % SHEET_CELLS, (cell.column + SHEET_CELLS) % SHEET_CELLS}}};
    for (int32_t i = 0; i < 4; i++) {
        const int32_t row = i / 2 * 2;
        const int32_t column = i % 2 * 2;
        cutting.cut.quarters[i / 2][i % 2] = quarter_of(around->has[1][column], around->has[row][1],
                                                        around->has[row][column], sheet->stuff == STUFF_WALL);
    }
    /* Only the near part of the frame matters, so the tiles along one side of it are alike. */
    if (!rect_is_empty(frame)) {
        frame = rect_intersect(frame, rect_inset(rect, -side, -side));
        cutting.cut.frame = (Rect){frame.x - rect.x, frame.y - rect.y, frame.width, frame.height};
    }
    const bool ends =
        !around->has[2][1] || (!rect_is_empty(frame) && rect_bottom(frame) <= rect_bottom(rect));
    if (ends && sheet->material.outline.face > 0) {
        rect.height += (int32_t)ceilf((sheet->material.outline.face + SHADOW) * (float)side);
    }
    if (sheet->image == NULL || rect_is_empty(rect_intersect(rect, ui->canvas->clip))) {
        return;
    }
    const Image wanted = {NULL, side, rect.height, false,
                          hash_bytes(sheet->image->key, &cutting.cut, sizeof cutting.cut)};
    const Image *tile = images_get(&ui->canvas->images, wanted, make_tile, &cutting);
    if (tile != NULL) {
        draw_image(ui->canvas, tile, rect.x, rect.y);
    }
}
