/* A patch's pixels depend only on the marks that touch it and on their order, and the first mark of every
 * frame is the background. So the same marks give the same pixels, and a changed patch can be painted from
 * nothing by replaying its marks, cut to its edges. A hash of 64 bits stands in for the list; if two lists
 * should collide, a patch stays stale until it next changes. Every frame pays one hash step for each patch
 * under each mark, about a thousandth of the pixels that a large mark covers, and pays for pixels only where
 * something changed. */
#include "render/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"

enum { PATCH_SIDE = 32, BAND_ROWS = 3 };

bool canvas_open(Canvas *canvas, Failure *failure)
{
    memset(canvas, 0, sizeof *canvas);
    return glyphs_open(&canvas->glyphs, failure);
}

static void free_pixels(Canvas *canvas)
{
    free(canvas->own_pixels);
    free(canvas->backdrop.pixels);
    free(canvas->patches);
    free(canvas->repainted);
    free(canvas->first_in_row);
    canvas->bitmap = canvas->backdrop = (Bitmap){0};
    canvas->own_pixels = NULL;
    canvas->patches = NULL;
    canvas->repainted = NULL;
    canvas->first_in_row = NULL;
    canvas->patch_rows = canvas->patch_columns = canvas->repainted_count = 0;
}

void canvas_close(Canvas *canvas)
{
    free_pixels(canvas);
    free(canvas->marks);
    images_free(&canvas->images);
    glyphs_close(&canvas->glyphs);
}

bool canvas_resize(Canvas *canvas, int32_t width, int32_t height)
{
    if (width == canvas->bitmap.width && height == canvas->bitmap.height) {
        return true;
    }
    free_pixels(canvas);
    canvas->patch_rows = (height + PATCH_SIDE - 1) / PATCH_SIDE;
    canvas->patch_columns = (width + PATCH_SIDE - 1) / PATCH_SIDE;
    canvas->own_pixels = array_new(width * height, sizeof(uint32_t));
    canvas->bitmap = (Bitmap){canvas->own_pixels, width, height};
    canvas->patches = array_new(canvas->patch_rows * canvas->patch_columns, sizeof(ScreenPatch));
    canvas->repainted = array_new(canvas->patch_rows * canvas->patch_columns, sizeof(Rect));
    canvas->first_in_row = array_new(canvas->patch_rows + 1, sizeof(int32_t));
    if (canvas->bitmap.pixels == NULL || canvas->patches == NULL || canvas->repainted == NULL ||
        canvas->first_in_row == NULL) {
        free_pixels(canvas);
        return false;
    }
    return true;
}

void canvas_invalidate(Canvas *canvas)
{
    for (int32_t i = 0; i < canvas->patch_rows * canvas->patch_columns; i++) {
        canvas->patches[i].painted_hash = 0;
    }
}

void canvas_borrow_pixels(Canvas *canvas, uint32_t *pixels)
{
    pixels = pixels != NULL ? pixels : canvas->own_pixels;
    if (pixels != canvas->bitmap.pixels) {
        canvas->bitmap.pixels = pixels;
        canvas_invalidate(canvas);
    }
}

void canvas_begin(Canvas *canvas, Colour background)
{
    glyphs_trim(&canvas->glyphs);
    /* Images that are not in use may take half as much memory as the screen does. */
    images_trim(&canvas->images,
                (size_t)canvas->bitmap.width * (size_t)canvas->bitmap.height * sizeof(Colour) / 2);
    for (int32_t i = 0; i < canvas->patch_rows * canvas->patch_columns; i++) {
        canvas->patches[i].hash = 0;
    }
    canvas->mark_count = 0;
    canvas->covered = (Rect){0};
    canvas->clip = canvas_area(canvas);
    canvas_add(canvas, &(Mark){.kind = MARK_FILL, .colour = background, .bounds = canvas->clip});
}

Rect canvas_clip(Canvas *canvas, Rect area)
{
    const Rect before = canvas->clip;
    canvas->clip = rect_intersect(area, canvas_area(canvas));
    return before;
}

static uint64_t hash_mark(const Mark *mark)
{
    uint64_t hash = hash_add(mark->data_key, (uint64_t)mark->kind << 32 | mark->colour);
    hash = hash_bytes(hash, &mark->bounds, sizeof mark->bounds);
    return mark->kind == MARK_FILL ? hash : hash_bytes(hash, mark->shape, sizeof mark->shape);
}

static void hash_into_patches(Canvas *canvas, const Mark *mark)
{
    const uint64_t hash = hash_mark(mark);
    const Rect bounds = mark->bounds;
    for (int32_t row = bounds.y / PATCH_SIDE; row * PATCH_SIDE < rect_bottom(bounds); row++) {
        for (int32_t column = bounds.x / PATCH_SIDE; column * PATCH_SIDE < rect_right(bounds); column++) {
            ScreenPatch *patch = &canvas->patches[row * canvas->patch_columns + column];
            patch->hash = hash_add(patch->hash, hash);
        }
    }
}

void canvas_add(Canvas *canvas, const Mark *mark)
{
    const Rect bounds = rect_intersect(mark->bounds, canvas->clip);
    if (rect_is_empty(bounds) || mark->colour >> 24 == 0) {
        return;
    }
    if (canvas->paints_backdrop) {
        raster_paint(&canvas->backdrop, mark, bounds);
        return;
    }
    Mark *marks = array_reserve(canvas->marks, &canvas->mark_capacity, canvas->mark_count + 1, sizeof *marks);
    if (marks != NULL) {
        canvas->marks = marks;
        Mark *added = &marks[canvas->mark_count++];
        *added = *mark;
        added->bounds = bounds;
        hash_into_patches(canvas, added);
    }
}

bool canvas_begin_backdrop(Canvas *canvas, uint64_t key)
{
    Bitmap *backdrop = &canvas->backdrop;
    const Rect area = canvas_area(canvas);
    const bool is_stale = backdrop->pixels == NULL || key != canvas->backdrop_key;
    if (backdrop->pixels == NULL) {
        *backdrop = (Bitmap){array_new(area.width * area.height, sizeof(uint32_t)), area.width, area.height};
    }
    if (backdrop->pixels == NULL || canvas->mark_count == 0) {
        return false;
    }
    canvas->marks[0] = (Mark){
        MARK_IMAGE,     0xFF000000, area, .shape = {0, 0, (float)area.width, 1}, .data = backdrop->pixels,
        .data_key = key};
    hash_into_patches(canvas, &canvas->marks[0]);
    canvas->backdrop_key = key;
    canvas->paints_backdrop = is_stale;
    return is_stale;
}

void canvas_end_backdrop(Canvas *canvas)
{
    canvas->paints_backdrop = false;
}

/* Changed patches that lie side by side become one rectangle, so a mark is painted in few, long rows. */
static void find_changes_in_row(Canvas *canvas, int32_t row)
{
    int32_t run = 0;
    for (int32_t column = 0; column < canvas->patch_columns; column++) {
        ScreenPatch *patch = &canvas->patches[row * canvas->patch_columns + column];
        run = patch->hash != patch->painted_hash ? run + 1 : 0;
        patch->painted_hash = patch->hash;
        canvas->repainted_count += run == 1;
        if (run > 0) {
            const Rect area = {(column + 1 - run) * PATCH_SIDE, row * PATCH_SIDE, run * PATCH_SIDE,
                               PATCH_SIDE};
            canvas->repainted[canvas->repainted_count - 1] = rect_intersect(area, canvas_area(canvas));
        }
    }
    canvas->first_in_row[row + 1] = canvas->repainted_count;
}

static void paint_where_changed(const Canvas *canvas, const Mark *mark, int32_t first_row, int32_t end_row)
{
    const int32_t top = max_int(mark->bounds.y / PATCH_SIDE, first_row);
    const int32_t bottom = min_int((rect_bottom(mark->bounds) - 1) / PATCH_SIDE + 1, end_row);
    for (int32_t i = canvas->first_in_row[top]; i < canvas->first_in_row[bottom]; i++) {
        const Rect area = rect_intersect(mark->bounds, canvas->repainted[i]);
        if (!rect_is_empty(area)) {
            raster_paint(&canvas->bitmap, mark, area);
        }
    }
}

static void paint_background(const Canvas *canvas, int32_t first_row, int32_t end_row)
{
    const Rect covered = rect_is_empty(canvas->covered) ? (Rect){0} : canvas->covered;
    Rect rest = canvas_area(canvas);
    Rect around[4];
    around[0] = rect_cut_top(&rest, covered.y);
    around[1] = rect_cut_bottom(&rest, rest.height - covered.height);
    around[2] = rect_cut_left(&rest, covered.x);
    around[3] = rect_cut_right(&rest, rest.width - covered.width);
    const Rect band = {0, first_row * PATCH_SIDE, canvas->bitmap.width, (end_row - first_row) * PATCH_SIDE};
    for (int32_t i = 0; i < COUNT_OF(around); i++) {
        Mark part = canvas->marks[0];
        part.bounds = rect_intersect(around[i], band);
        if (!rect_is_empty(part.bounds)) {
            paint_where_changed(canvas, &part, first_row, end_row);
        }
    }
}

/* A few rows of patches stay in the processor's cache while all their marks are laid on them. */
static void paint_band(const Canvas *canvas, int32_t first_row, int32_t end_row)
{
    if (canvas->mark_count == 0 || canvas->first_in_row[first_row] == canvas->first_in_row[end_row]) {
        return;
    }
    paint_background(canvas, first_row, end_row);
    for (int32_t i = 1; i < canvas->mark_count; i++) {
        const Mark *mark = &canvas->marks[i];
        if (mark->bounds.y < end_row * PATCH_SIDE && rect_bottom(mark->bounds) > first_row * PATCH_SIDE) {
            paint_where_changed(canvas, mark, first_row, end_row);
        }
    }
}

bool canvas_end(Canvas *canvas)
{
    canvas->repainted_count = 0;
    for (int32_t row = 0; row < canvas->patch_rows; row++) {
        find_changes_in_row(canvas, row);
    }
    for (int32_t row = 0; row < canvas->patch_rows; row += BAND_ROWS) {
        paint_band(canvas, row, min_int(row + BAND_ROWS, canvas->patch_rows));
    }
    return canvas->repainted_count > 0;
}

SDL_Surface *canvas_surface(const Canvas *canvas)
{
    const Bitmap *bitmap = &canvas->bitmap;
    return SDL_CreateRGBSurfaceWithFormatFrom(bitmap->pixels, bitmap->width, bitmap->height, 32,
                                              bitmap->width * (int32_t)sizeof *bitmap->pixels,
                                              SDL_PIXELFORMAT_RGB888);
}
