/* What the game's overview and the Lab's mosaic share: a whole grid stretched over a rectangle, where a cell
 * need not be a whole number of pixels. Each chooses its own rectangle and colours. */
#ifndef MAZEBOUND_RENDER_SMALL_MAP_H
#define MAZEBOUND_RENDER_SMALL_MAP_H

#include "render/board_layout.h"

/* In a frame. The colours must last until the picture is painted. */
void draw_small_map(Ui *ui, Rect rect, const Colour *colours, int32_t rows, int32_t columns);

/* Where a cell's top left corner lies on the map, and where its middle does. */
Point small_map_corner(Rect rect, const Grid *grid, Cell cell);
Point small_map_centre(Rect rect, const Grid *grid, Cell cell);

/* Outlines the part that the large view shows. The stroke is in pixels. */
void draw_small_map_view(Ui *ui, Point top_left, Point bottom_right, int32_t stroke);

#endif
