/* A picture that repaints only what changed.
 *
 * Each frame describes the whole screen as a list of marks. The canvas keeps a hash of the marks that touch
 * each patch of the screen, and paints a patch again only when its hash differs from the last frame's. So
 * drawing code never tracks what moved, and a frame like the last one touches no pixel. */
#ifndef MAZEBOUND_RENDER_CANVAS_H
#define MAZEBOUND_RENDER_CANVAS_H

#include "render/glyphs.h"
#include "render/raster.h"

typedef struct {
    uint64_t hash;
    uint64_t painted_hash;
} ScreenPatch;

typedef struct {
    Bitmap bitmap;
    Glyphs glyphs;
    Rect clip;
    Mark *marks;
    int32_t mark_count;
    int32_t mark_capacity;
    int32_t patch_rows;
    int32_t patch_columns;
    ScreenPatch *patches;
    Rect *repainted; /* by the last canvas_end: runs of patches, from the top */
    int32_t repainted_count;
    int32_t *first_in_row; /* where each row of patches begins in `repainted` */
} Canvas;

/* A canvas with no size yet. */
bool canvas_open(Canvas *canvas, Failure *failure);
void canvas_close(Canvas *canvas);

/* Does nothing if the size is the same. False when memory runs out. */
bool canvas_resize(Canvas *canvas, int32_t width, int32_t height);

static inline Rect canvas_area(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->bitmap.width, canvas->bitmap.height};
}

void canvas_begin(Canvas *canvas, Colour background);

/* Paints the frame, and returns whether any pixel may have changed. */
bool canvas_end(Canvas *canvas);

/* Makes the next frame repaint everything. */
void canvas_invalidate(Canvas *canvas);

/* Confines later marks to `area`, and returns the clip to put back afterwards. */
Rect canvas_clip(Canvas *canvas, Rect area);

/* For shapes.h. When memory runs out the mark is left out of this frame. */
void canvas_add(Canvas *canvas, const Mark *mark);

/* A surface that borrows the pixels, to be freed by the caller; or NULL. */
SDL_Surface *canvas_surface(const Canvas *canvas);

#endif
