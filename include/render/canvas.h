/* From marks to pixels. */
#ifndef MAZEBOUND_RENDER_CANVAS_H
#define MAZEBOUND_RENDER_CANVAS_H

#include <SDL_ttf.h>

#include "base/failure.h"
#include "render/geometry.h"

/* glyphs.c: The compiled-in typeface, rasterised once for each character and size that the screen uses. */

typedef struct {
    int32_t size; /* in pixels */
    bool bold;
} Font;

/* The typeface is monospaced, so text is measured by counting. */
static inline int32_t font_advance(Font font)
{
    return (font.size * 3 + 2) / 5;
}
static inline int32_t font_cap_height(Font font)
{
    return (font.size * 73 + 50) / 100;
}
static inline int32_t font_line_height(Font font)
{
    return (font.size * 7 + 2) / 5;
}

typedef struct {
    uint64_t key; /* 0 in an empty slot */
    Rect ink;     /* relative to the pen on the baseline */
    uint8_t *coverage;
} Glyph;

enum { GLYPH_SLOTS = 2048 };

typedef struct {
    TTF_Font *faces[2]; /* regular and bold */
    int32_t face_sizes[2];
    int32_t count;
    size_t bytes;
    Glyph slots[GLYPH_SLOTS];
} Glyphs;

bool glyphs_open(Glyphs *glyphs, Failure *failure);
void glyphs_close(Glyphs *glyphs);

/* Good until the next glyphs_trim. NULL if there is nothing to draw. */
const Glyph *glyphs_get(Glyphs *glyphs, Font font, uint32_t character);

/* Between frames: forgets all glyphs once resizing has piled up too many. */
void glyphs_trim(Glyphs *glyphs);

/* The font files, from a source that the build writes. */
extern const unsigned char FONT_REGULAR[];
extern const unsigned char FONT_BOLD[];
extern const int FONT_REGULAR_SIZE;
extern const int FONT_BOLD_SIZE;

/* raster.c: Turns one mark into pixels. Edges are smoothed by each pixel's distance from the outline. */

typedef enum {
    MARK_FILL,     /* all of its bounds */
    MARK_BOX,      /* shape: centre x, y; half width, half height; corner radius; stroke, or 0 to fill */
    MARK_GLOW,     /* shape: centre x, y; radius; how many times wider it is than high, less 1 */
    MARK_PHASE,    /* shape: centre x, y; radius; the share of the disc that is lit */
    MARK_LINE,     /* shape: x, y; x, y; half width */
    MARK_TRIANGLE, /* shape: three times x, y */
    MARK_GLYPH,    /* shape: x, y, width of `data`, a coverage byte for each pixel */
    MARK_MOSAIC,   /* shape: x, y, width, height; columns, rows of `data`, a Colour for each cell */
    MARK_IMAGE,    /* shape: x, y, width of `data`, a Colour for each pixel; 1 if all of them are opaque */
    MARK_LIGHT,    /* shape: x, y, width, height, which the colours in `corners` multiply */
} MarkKind;

enum { MARK_NUMBERS = 6, GRADIENT_CORNERS = 4 };

typedef struct {
    MarkKind kind;
    Colour colour;
    Rect bounds; /* nothing outside is touched */
    float shape[MARK_NUMBERS];
    const void *data;
    uint64_t data_key;                /* equal for equal data */
    Colour corners[GRADIENT_CORNERS]; /* top left, top right, bottom left, bottom right */
} Mark;

typedef struct {
    uint32_t *pixels; /* 0xFFRRGGBB, row after row */
    int32_t width;
    int32_t height;
} Bitmap;

/* Paints the part of the mark inside `area`, which lies within its bounds and within the bitmap. */
void raster_paint(const Bitmap *bitmap, const Mark *mark, Rect area);

/* images.c: Pictures that cost too much to make in every frame, kept for as long as they are in use. */

/* Pixels that were made beforehand, row after row. They are read at canvas_end. */
typedef struct {
    const Colour *pixels;
    int32_t width;
    int32_t height;
    bool opaque;  /* so its rows are copied, which is much quicker than mixing by each pixel's alpha */
    uint64_t key; /* equal for equal pixels */
} Image;

enum { IMAGE_CHAINS = 512 };

typedef struct KeptImage KeptImage;

typedef struct {
    KeptImage *chains[IMAGE_CHAINS];
    size_t bytes;
} Images;

typedef void (*ImageMaker)(const Bitmap *blank, const void *recipe);

/* The image with the key of `wanted`, which is made in that size if it is new. Good until the next
 * images_trim. NULL when memory runs out. */
const Image *images_get(Images *images, Image wanted, ImageMaker make, const void *recipe);

/* Between frames: frees images that were not asked for since the last time, down to so many bytes. */
void images_trim(Images *images, size_t budget);
void images_free(Images *images);

/* canvas.c: A picture that repaints only what changed.
 *
 * Each frame describes the whole screen as a list of marks. The canvas keeps a hash of the marks that touch
 * each patch of the screen, and paints a patch again only when its hash differs from the last frame's. So
 * drawing code never tracks what moved, and a frame like the last one touches no pixel. */

typedef struct {
    uint64_t hash;
    uint64_t painted_hash;
} ScreenPatch;

typedef struct {
    Bitmap bitmap;
    uint32_t *own_pixels; /* the bitmap's, unless it has borrowed others */
    Bitmap backdrop;      /* without pixels until one is asked for */
    uint64_t backdrop_key;
    bool paints_backdrop;
    Glyphs glyphs;
    Images images;
    Rect clip;
    Rect covered; /* by this frame's opaque marks, so the background is not painted there */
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

/* Paints from now on into pixels of the same size that belong to another, such as a window, which saves
 * copying every frame there. NULL, or a change of size, goes back to its own. */
void canvas_borrow_pixels(Canvas *canvas, uint32_t *pixels);

static inline Rect canvas_area(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->bitmap.width, canvas->bitmap.height};
}

void canvas_begin(Canvas *canvas, Colour background);

/* Paints the frame, and returns whether any pixel may have changed. */
bool canvas_end(Canvas *canvas);

/* Lays a picture under all of this frame's marks, in place of the background. The canvas keeps the last one.
 * If that had another key this returns true, and the caller draws the new one, over every pixel, and then
 * ends it. When memory runs out the background stays. */
bool canvas_begin_backdrop(Canvas *canvas, uint64_t key);
void canvas_end_backdrop(Canvas *canvas);

/* Makes the next frame repaint everything. */
void canvas_invalidate(Canvas *canvas);

/* Confines later marks to `area`, and returns the clip to put back afterwards. */
Rect canvas_clip(Canvas *canvas, Rect area);

/* For shapes.h. When memory runs out the mark is left out of this frame. */
void canvas_add(Canvas *canvas, const Mark *mark);

/* A surface that borrows the pixels, to be freed by the caller; or NULL. */
SDL_Surface *canvas_surface(const Canvas *canvas);

/* shapes.c: The shapes that everything is drawn from. Strokes lie inside their outline. */

void draw_fill(Canvas *canvas, Rect rect, Colour colour);

/* Colours, in the order of a Mark's corners, run into one another as a light on what is there: each channel
 * is multiplied by the light's, over that of FULL_LIGHT. */
#define FULL_LIGHT 0xFF808080
void draw_light(Canvas *canvas, Rect rect, const Colour corners[GRADIENT_CORNERS]);

void draw_box(Canvas *canvas, Rect rect, float radius, Colour colour);
void draw_box_outline(Canvas *canvas, Rect rect, float radius, float stroke, Colour colour);

/* A box or a square with rounded corners, which may lie between pixels. */
void draw_slab(Canvas *canvas, Point centre, Point half, float radius, Colour colour);
void draw_token(Canvas *canvas, Point centre, float half_side, float radius, Colour colour);
void draw_disc(Canvas *canvas, Point centre, float radius, Colour colour);
void draw_ring(Canvas *canvas, Point centre, float radius, float stroke, Colour colour);
void draw_glow(Canvas *canvas, Point centre, float radius, Colour colour);

/* A glow that is wider than it is high. */
void draw_haze(Canvas *canvas, Point centre, float half_width, float half_height, Colour colour);

/* As much of a ball as is lit from the lower right: a crescent for a small share, and a disc for 1. */
void draw_phase(Canvas *canvas, Point centre, float radius, float share, Colour colour);
void draw_line(Canvas *canvas, Point from, Point to, float width, Colour colour);

/* The corners go clockwise. */
void draw_triangle(Canvas *canvas, Point a, Point b, Point c, Colour colour);

/* A triangle around `centre` whose tip lies `size` away in the direction of `heading`. */
void draw_arrowhead(Canvas *canvas, Point centre, Point heading, float size, Colour colour);
void draw_star(Canvas *canvas, Point centre, float radius, Colour colour);

/* One character with the pen at (x, baseline); or with its ink centred on a point. */
void draw_glyph(Canvas *canvas, Font font, uint32_t character, int32_t x, int32_t baseline, Colour colour);
void draw_glyph_centred(Canvas *canvas, Font font, uint32_t character, Point centre, Colour colour);

void draw_image(Canvas *canvas, const Image *image, int32_t left, int32_t top);

/* Takes the marks from number `first` on out of the frame, and makes them an image in the bitmap, clear where
 * they leave it bare. They must lie within it, and it needs room for twice its pixels. */
Image canvas_lift(Canvas *canvas, int32_t first, const Bitmap *bitmap);

/* Stretches rows of opaque colours over `rect`, for more cells than could be drawn one by one. The colours
 * are read at canvas_end. */
void draw_mosaic(Canvas *canvas, Rect rect, const Colour *colours, int32_t rows, int32_t columns);

#endif
