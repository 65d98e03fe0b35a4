/* Each cell is a rounded box. A plain bar from its middle to each neighbour's squares off the corners between
 * them, and a patch closes the hole where four cells meet. Where just three meet, the outline turns inwards:
 * that corner is filled with the part of a ring that lies in a small square, which leaves a hollow curve. */
#include "render/puzzle/blob.h"

static int32_t pixels(const BoardLayout *layout, float cells)
{
    return round_to_pixel(layout_length(layout, cells));
}

static Rect box_of(const BoardLayout *layout, Cell cell, const Coat *coat)
{
    const int32_t inset = pixels(layout, coat->inset);
    Rect box = rect_inset(layout_rect(layout, cell), inset, inset);
    box.y += pixels(layout, coat->top);
    box.height -= pixels(layout, coat->top) + pixels(layout, coat->bottom);
    return box;
}

/* Rounds the corner of `box` that faces the missing cell, which lies `way` from it. */
static void draw_fillet(Canvas *canvas, Rect box, Cell way, int32_t radius, Colour colour)
{
    const Rect square = {way.column > 0 ? rect_right(box) : box.x - radius,
                         way.row > 0 ? rect_bottom(box) : box.y - radius, radius, radius};
    const Point centre = {(float)(way.column > 0 ? rect_right(square) : square.x),
                          (float)(way.row > 0 ? rect_bottom(square) : square.y)};
    const Rect clip = canvas_clip(canvas, rect_intersect(square, canvas->clip));
    draw_ring(canvas, centre, 2 * (float)radius, (float)radius, colour);
    canvas_clip(canvas, clip);
}

static bool has_beside(const Blob *blob, Cell cell, int32_t down, int32_t across)
{
    const Cell other = {cell.row + down, cell.column + across};
    return other.row >= -1 && other.column >= -1 && blob_has(blob, other);
}

static void draw_joints(Canvas *canvas, const BoardLayout *layout, const Blob *blob, Cell cell,
                        const Coat *coat)
{
    static const Cell CORNERS[] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
    const Rect box = box_of(layout, cell, coat);
    const Rect between = {box.x + box.width / 2, box.y + box.height / 2, layout->side, layout->side};
    if (has_beside(blob, cell, 0, 1)) {
        draw_fill(canvas, (Rect){between.x, box.y, between.width, box.height}, coat->colour);
    }
    if (has_beside(blob, cell, 1, 0)) {
        draw_fill(canvas, (Rect){box.x, between.y, box.width, between.height}, coat->colour);
    }
    for (int32_t i = 0; i < COUNT_OF(CORNERS); i++) {
        const Cell way = CORNERS[i];
        if (!has_beside(blob, cell, way.row, 0) || !has_beside(blob, cell, 0, way.column)) {
            continue;
        }
        if (!has_beside(blob, cell, way.row, way.column)) {
            draw_fillet(canvas, box, way, pixels(layout, coat->inner_radius), coat->colour);
        } else if (way.row > 0 && way.column > 0) {
            draw_fill(canvas, between, coat->colour);
        }
    }
}

void draw_blob(Canvas *canvas, const BoardLayout *layout, const Blob *blob, Coat coat)
{
    FOR_CELLS_AND_RIM (cell, layout) {
        if (blob_has(blob, cell)) {
            draw_box(canvas, box_of(layout, cell, &coat), layout_length(layout, coat.radius), coat.colour);
            draw_joints(canvas, layout, blob, cell, &coat);
        }
    }
}
