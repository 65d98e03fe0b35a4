/* Places and colours on the screen, in pixels. */
#ifndef MAZEBOUND_RENDER_GEOMETRY_H
#define MAZEBOUND_RENDER_GEOMETRY_H

#include <stdbool.h>
#include <stdint.h>

#include "base/array.h"

typedef struct {
    float x;
    float y;
} Point;

typedef struct {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} Rect;

static inline int32_t rect_right(Rect rect)
{
    return rect.x + rect.width;
}
static inline int32_t rect_bottom(Rect rect)
{
    return rect.y + rect.height;
}
static inline bool rect_is_empty(Rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

static inline Rect rect_intersect(Rect a, Rect b)
{
    const int32_t x = max_int(a.x, b.x);
    const int32_t y = max_int(a.y, b.y);
    return (Rect){x, y, min_int(rect_right(a), rect_right(b)) - x,
                  min_int(rect_bottom(a), rect_bottom(b)) - y};
}

/* Negative insets grow the rectangle. */
static inline Rect rect_inset(Rect rect, int32_t x, int32_t y)
{
    return (Rect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

static inline Point rect_centre(Rect rect)
{
    return (Point){(float)rect.x + (float)rect.width / 2, (float)rect.y + (float)rect.height / 2};
}

static inline Rect rect_centred_in(Rect area, int32_t width, int32_t height)
{
    return (Rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height};
}

static inline bool rect_holds(Rect rect, Point point)
{
    return point.x >= (float)rect.x && point.x < (float)rect_right(rect) && point.y >= (float)rect.y &&
           point.y < (float)rect_bottom(rect);
}

/* Layouts are made by cutting: each of these takes a strip off `area` and returns it. */
Rect rect_cut_top(Rect *area, int32_t height);
Rect rect_cut_bottom(Rect *area, int32_t height);
Rect rect_cut_left(Rect *area, int32_t width);
Rect rect_cut_right(Rect *area, int32_t width);

static inline float clamp_unit(float value)
{
    return value < 0 ? 0 : (value > 1 ? 1 : value);
}

/* Starts fast and settles softly, for a `progress` from 0 to 1. */
static inline float ease_out(float progress)
{
    return 1 - (1 - progress) * (1 - progress);
}

static inline Point point_between(Point from, Point to, float progress)
{
    return (Point){from.x + (to.x - from.x) * progress, from.y + (to.y - from.y) * progress};
}

int32_t round_to_pixel(float value);

/* 0xAARRGGBB, where an alpha of 0xFF is opaque. */
typedef uint32_t Colour;

Colour colour_mix(Colour from, Colour to, float progress);

/* The ratio of WCAG 2: from 1 for colours as light as each other to 21 for black and white. */
float colour_contrast(Colour a, Colour b);

/* The colour with its alpha scaled. */
Colour colour_fade(Colour colour, float opacity);

#endif
