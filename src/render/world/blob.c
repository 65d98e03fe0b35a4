/* Each run of cells along a row is a rounded box. Where it lies over cells of the next row, a plain bar from
 * its middle to theirs squares off the corners between them. Where just three cells meet, the outline turns
 * inwards: that corner is filled with the part of a ring that lies in a small square, which leaves a hollow
 * curve. Cells that meet only at a corner stay apart. */
#include "render/ground.h"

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

static void draw_fillets(Canvas *canvas, const BoardLayout *layout, const Blob *blob, Cell cell,
                         const Coat *coat)
{
    static const Cell CORNERS[] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
    for (int32_t i = 0; i < COUNT_OF(CORNERS); i++) {
        const Cell way = CORNERS[i];
        if (has_beside(blob, cell, way.row, 0) && has_beside(blob, cell, 0, way.column) &&
            !has_beside(blob, cell, way.row, way.column)) {
            draw_fillet(canvas, box_of(layout, cell, coat), way, pixels(layout, coat->inner_radius),
                        coat->colour);
        }
    }
}

/* The length of the run of set bits that begins at a column, or 0 if none begins there. */
static int32_t run_from(uint64_t row, int32_t column)
{
    if (column >= 0 && (row >> column & 1U) != 0) {
        return 0;
    }
    int32_t length = 0;
    for (row >>= column + 1; (row & 1U) != 0; row >>= 1) {
        length++;
    }
    return length;
}

static void draw_runs_from(Canvas *canvas, const BoardLayout *layout, const Blob *blob, Cell cell,
                           const Coat *coat)
{
    const uint64_t *row = &blob->rows[cell.row + 1];
    const int32_t run = run_from(row[0], cell.column);
    const int32_t overlap = run_from(row[0] & row[1], cell.column);
    if (run > 0) {
        Rect box = box_of(layout, cell, coat);
        box.width += (run - 1) * layout->side;
        draw_box(canvas, box, layout_length(layout, coat->radius), coat->colour);
    }
    if (overlap > 0) {
        const Rect box = box_of(layout, cell, coat);
        draw_fill(
            canvas,
            (Rect){box.x, box.y + box.height / 2, box.width + (overlap - 1) * layout->side, layout->side},
            coat->colour);
    }
}

void draw_blob(Canvas *canvas, const BoardLayout *layout, const Blob *blob, Coat coat)
{
    FOR_CELLS_AND_RIM (cell, layout) {
        if (blob_has(blob, cell)) {
            draw_runs_from(canvas, layout, blob, cell, &coat);
            draw_fillets(canvas, layout, blob, cell, &coat);
        }
    }
}
