/* A small picture of a whole maze, for one that is too large to be seen at once. */
#ifndef MAZEBOUND_RENDER_OVERVIEW_H
#define MAZEBOUND_RENDER_OVERVIEW_H

#include "render/board_layout.h"

enum { OVERVIEW_SIDE = 128 };

typedef struct {
    int32_t rows;
    int32_t columns;
    uint8_t openness[OVERVIEW_SIDE * OVERVIEW_SIDE]; /* the share of floor, of 255 */
    bool walked[OVERVIEW_SIDE * OVERVIEW_SIDE];
    Colour colours[OVERVIEW_SIDE * OVERVIEW_SIDE];
} Overview;

/* To be freed by the caller. NULL when memory runs out. */
Overview *overview_create(const Grid *grid);
void overview_mark_walked(Overview *overview, const Grid *grid, Cell cell);

/* Draws it at the top of the room, with a frame round the part that `layout` shows. */
void draw_overview(Ui *ui, Overview *overview, const Grid *grid, Rect room, const BoardLayout *layout,
                   Cell player, Cell exit);

#endif
