/* The shapes that everything is drawn from. Strokes lie inside their outline. */
#ifndef MAZEBOUND_RENDER_SHAPES_H
#define MAZEBOUND_RENDER_SHAPES_H

#include "render/canvas.h"

void draw_fill(Canvas *canvas, Rect rect, Colour colour);

/* Opaque colours, in the order of a Mark's corners, run into one another. */
void draw_gradient(Canvas *canvas, Rect rect, const Colour corners[GRADIENT_CORNERS]);
void draw_box(Canvas *canvas, Rect rect, float radius, Colour colour);
void draw_box_outline(Canvas *canvas, Rect rect, float radius, float stroke, Colour colour);

/* A square with rounded corners, which may lie between pixels. */
void draw_token(Canvas *canvas, Point centre, float half_side, float radius, Colour colour);
void draw_disc(Canvas *canvas, Point centre, float radius, Colour colour);
void draw_ring(Canvas *canvas, Point centre, float radius, float stroke, Colour colour);
void draw_glow(Canvas *canvas, Point centre, float radius, Colour colour);
void draw_line(Canvas *canvas, Point from, Point to, float width, Colour colour);

/* The corners go clockwise. */
void draw_triangle(Canvas *canvas, Point a, Point b, Point c, Colour colour);

/* A triangle around `centre` whose tip lies `size` away in the direction of `heading`. */
void draw_arrowhead(Canvas *canvas, Point centre, Point heading, float size, Colour colour);
void draw_star(Canvas *canvas, Point centre, float radius, Colour colour);

/* One character with the pen at (x, baseline); or with its ink centred on a point. */
void draw_glyph(Canvas *canvas, Font font, uint32_t character, int32_t x, int32_t baseline, Colour colour);
void draw_glyph_centred(Canvas *canvas, Font font, uint32_t character, Point centre, Colour colour);

/* Stretches rows of opaque colours over `rect`, for more cells than could be drawn one by one. The colours
 * are read at canvas_end. */
void draw_mosaic(Canvas *canvas, Rect rect, const Colour *colours, int32_t rows, int32_t columns);

#endif
