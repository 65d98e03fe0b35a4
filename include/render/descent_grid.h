/* Descent's coloured cells. Each colour has its letter and its own shape too. */
#ifndef MAZEBOUND_RENDER_DESCENT_GRID_H
#define MAZEBOUND_RENDER_DESCENT_GRID_H

#include "render/board_layout.h"

/* Fits the grid in the room, with the rows and columns numbered where there is space. */
BoardLayout draw_descent_grid(Ui *ui, const Grid *grid, Rect room);

/* Whether the cells are too small for their letters, and are told by size and shape instead. */
bool descent_is_dense(const Ui *ui, const BoardLayout *layout);

#endif
