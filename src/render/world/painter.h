/* What scenery.c and skylines.c paint with. */
#ifndef MAZEBOUND_RENDER_WORLD_PAINTER_H
#define MAZEBOUND_RENDER_WORLD_PAINTER_H

#include "base/random.h"
#include "render/ground.h"

typedef struct {
    Colour zenith;
    Colour low_sky;
    Colour far;
    Colour middle;
    Colour near;
    Colour mist;
} Palette;

static const Colour MOONLIGHT = 0xFFF3F1DC;
static const Colour FLAME = 0xFFFFC46A;

/* A skyline is measured in units of its own, from the window's left edge and up from the horizon. It is about
 * SKYLINE_UNITS high, sky included. */
enum { SKYLINE_UNITS = 270 };

typedef struct {
    Canvas *canvas;
    const Scenery *scenery;
    const Palette *palette;
    Random random;
    float unit;     /* in pixels */
    float width;    /* of the window */
    float height;   /* of the sky */
    float landmark; /* where the place's building stands */
} Painter;

static inline float between(Painter *painter, float low, float high)
{
    return low + (high - low) * (float)random_below(&painter->random, PERMILLE) / PERMILLE;
}

static inline Point at(const Painter *painter, float x, float y)
{
    return (Point){x * painter->unit, (float)painter->scenery->horizon - y * painter->unit};
}

/* painter.c */

typedef enum { BLOCK, SPIRE, ARCH, BALL, WINDOW } Form;

typedef struct {
    Form form;
    float x; /* the middle of its foot */
    float y;
    float width;
    float height;
} Part;

void paint_wedge(const Painter *painter, Point left, Point top, Point right, Colour colour);

/* A light behind text would pass for a part of it. */
bool painter_may_shine(const Painter *painter, Point point);

void paint_shine(const Painter *painter, Point where, float core, float reach, Colour colour);
void paint_part(const Painter *painter, Part part, Colour colour);

/* A colour across the window, which thins out from one height to nothing at another. */
void paint_wash(const Painter *painter, float thickest, float gone, Colour colour);

/* skylines.c: The silhouettes of the painter's place. */

void paint_skyline(Painter *painter);

#endif
