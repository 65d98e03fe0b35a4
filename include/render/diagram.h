/* Plain diagrams of a grid, for the Lab and for the preview of a maze file. */
#ifndef MAZEBOUND_RENDER_DIAGRAM_H
#define MAZEBOUND_RENDER_DIAGRAM_H

#include "maze/picture.h"
#include "render/ground.h"
#include "render/ui.h"

/* ink.c: How one cell of the Lab's pictures looks. Every ink has a fill, or on plain floor a mark, at 3:1 or
 * better against the floor, and inks that meet differ by their marks as well as by colour. */

typedef struct {
    Colour fills[INK_COUNT];
    Colour pens[INK_COUNT];       /* for what is written on each */
    Colour grounds[MAX_COST + 1]; /* of costly floor, by its cost */
} Palette;

Palette palette_of(const Theme *theme);

static inline bool ink_is_of_descent(Ink ink)
{
    return ink >= INK_FOOTHOLD && ink <= INK_YELLOW;
}
static inline bool ink_is_of_set(Ink ink)
{
    return ink >= INK_HOME && ink < INK_CUT_OFF;
}

/* The fill and the marks. Those in the middle are left out of a cell that is to hold a number. */
void draw_ink_cell(Ui *ui, const Palette *palette, Rect rect, Ink ink, bool numbered);

/* One cell, as in a legend. */
void draw_ink(Ui *ui, Rect rect, Ink ink);

/* picture_view.c: Draws the Lab's pictures: cell by cell with a mark in each while cells are large, as a
 * mosaic when not. */

/* The mosaic's colours, which must last until the frame is painted. All zeroes is empty. */
typedef struct {
    Colour *colours;
    int32_t capacity;
} Mosaic;

/* The whole picture, as large as fits. */
BoardLayout draw_picture(Ui *ui, const Picture *picture, Mosaic *mosaic, Rect room);

/* With cells large enough to edit, scrolled to keep `focus` in view. `layout.first` and `end` tell if it is
 * all there. */
BoardLayout draw_picture_close(Ui *ui, const Picture *picture, Rect room, Cell focus, Cell cursor);

/* A small whole picture that frames the part in `seen`. Returns where it lies. */
Rect draw_picture_small(Ui *ui, const Picture *picture, Mosaic *mosaic, Rect room, const BoardLayout *seen);

#endif
