/* How one cell of the Lab's pictures looks. Every ink has a fill, or on plain floor a mark, at 3:1 or better
 * against the floor, and inks that meet differ by their marks as well as by colour. */
#ifndef MAZEBOUND_RENDER_INK_H
#define MAZEBOUND_RENDER_INK_H

#include "lab/picture.h"
#include "render/ui.h"

typedef struct {
    Colour fills[INK_COUNT];
    Colour pens[INK_COUNT]; /* for what is written on each */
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

#endif
