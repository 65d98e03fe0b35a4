/* Where a grid's cells lie on the screen, and the ground that most boards share. Cells are whole pixels. */
#ifndef MAZEBOUND_RENDER_BOARD_LAYOUT_H
#define MAZEBOUND_RENDER_BOARD_LAYOUT_H

#include "maze/grid.h"
#include "render/ui.h"

typedef struct {
    Rect rect; /* of the whole grid, which may reach past `view` */
    Rect view; /* the part that can be seen */
    int32_t side;
    Cell first; /* the cells in view: from `first` up to but not including `end` */
    Cell end;
} BoardLayout;

/* The largest cells with which the grid fits the room, centred. */
BoardLayout layout_fit(const Grid *grid, Rect room);

/* Cells of the given size, seen through the room, with `focus` (in cells) as near the middle as can be. */
BoardLayout layout_scrolled(const Grid *grid, Rect room, int32_t side, Point focus);

static inline Rect layout_rect(const BoardLayout *layout, Cell cell)
{
    return (Rect){layout->rect.x + cell.column * layout->side, layout->rect.y + cell.row * layout->side,
                  layout->side, layout->side};
}

static inline Point layout_centre(const BoardLayout *layout, Cell cell)
{
    return rect_centre(layout_rect(layout, cell));
}

/* So many cells, in pixels. */
static inline float layout_length(const BoardLayout *layout, float cells)
{
    return cells * (float)layout->side;
}

/* NO_CELL for a point outside the view. */
Cell layout_cell_at(const BoardLayout *layout, Point point);

#define FOR_CELLS_IN_VIEW(cell, layout)                                                                      \
    for (Cell cell = (layout)->first; (cell).row < (layout)->end.row; (cell).row++)                          \
        for ((cell).column = (layout)->first.column; (cell).column < (layout)->end.column; (cell).column++)

/* The room that draw_board_frame needs around the view. */
int32_t board_frame_width(const Ui *ui);
void draw_board_frame(Ui *ui, const BoardLayout *layout, Colour colour);

/* Floor and walls, in their frame. */
void draw_maze(Ui *ui, const BoardLayout *layout, const Grid *grid);

/* Numbers the rows and columns in view, to the left and above, leaving out those that there is no space for.
 * The numbers of `marked` stand out. */
void draw_grid_numbers(Ui *ui, const BoardLayout *layout, Cell marked);

/* A line along one edge of a cell, on its inside. */
void draw_cell_edge(Ui *ui, const BoardLayout *layout, Cell cell, Direction edge, int32_t width,
                    Colour colour);

/* A line through the middles of the cells. */
void draw_cell_path(Ui *ui, const BoardLayout *layout, const Cell *cells, int32_t count, Colour colour);

/* A frame round the cell that the keys point at. */
void draw_cursor(Ui *ui, const BoardLayout *layout, Cell cell);

#endif
