/* The parts of a maze's picture, for a writer that frames them itself. One unit is one square, and whole
 * numbers are the squares' centres. */
#ifndef MAZEBOUND_FORMATS_MAZE_SVG_H
#define MAZEBOUND_FORMATS_MAZE_SVG_H

#include <stdio.h>

#include "maze/grid.h"

/* The stroke of a wall with no wall beside it. A browser draws a point, but loses it when it prints to PDF.
 */
typedef enum { LONE_WALL_POINT, LONE_WALL_SLIVER } LoneWall;

/* These two write bare <path> elements, which take their stroke from the group around them. Walls need square
 * caps. A path's steps may be diagonal. */
void svg_write_walls(FILE *out, const Grid *grid, LoneWall lone);
void svg_write_path(FILE *out, const CellList *path);

/* A lettered disc. On a large grid a ring points to it. */
void svg_write_end(FILE *out, const Grid *grid, Cell cell, char letter, const char *colour);

#endif
