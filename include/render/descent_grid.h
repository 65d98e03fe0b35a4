/* Descent's rock face. Green is a ledge, red a spike and yellow a hole, each with its letter. */
#ifndef MAZEBOUND_RENDER_DESCENT_GRID_H
#define MAZEBOUND_RENDER_DESCENT_GRID_H

#include "render/board_layout.h"

/* Fits the grid in the room, with the rows and columns numbered where there is space. */
BoardLayout draw_descent_grid(Ui *ui, const Grid *grid, Rect room);

/* How far the crags reach on each side of the grid. */
int32_t descent_crag_width(const Ui *ui);

/* Only the rock and the cells in view. */
void draw_descent_face(Ui *ui, const Grid *grid, const BoardLayout *layout);

/* `side` is that of a cell. */
void draw_descent_cell(Ui *ui, Point centre, float side, Tile tile);

/* The destination: a lit doorway, since the usual red exit would pass for a blocker. */
void draw_descent_door(Ui *ui, Point centre, float side);

/* Whether the cells are too small for their letters, and are told by size and shape instead. */
bool descent_is_dense(const Ui *ui, const BoardLayout *layout);

#endif
