/* Turns one mark into pixels. Edges are smoothed by each pixel's distance from the outline. */
#ifndef MAZEBOUND_RENDER_RASTER_H
#define MAZEBOUND_RENDER_RASTER_H

#include "render/geometry.h"

typedef enum {
    MARK_FILL,     /* all of its bounds */
    MARK_BOX,      /* shape: centre x, y; half width, half height; corner radius; stroke, or 0 to fill */
    MARK_GLOW,     /* shape: centre x, y; radius */
    MARK_LINE,     /* shape: x, y; x, y; half width */
    MARK_TRIANGLE, /* shape: three times x, y */
    MARK_GLYPH,    /* shape: x, y, width of `data`, a coverage byte for each pixel */
    MARK_MOSAIC,   /* shape: x, y, width, height; columns, rows of `data`, a Colour for each cell */
    MARK_GRADIENT, /* shape: x, y, width, height, between the colours in `corners` */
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

#endif
