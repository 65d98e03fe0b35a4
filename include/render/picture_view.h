/* Draws the Lab's pictures: cell by cell with a mark in each while cells are large, as a mosaic when not. */
#ifndef MAZEBOUND_RENDER_PICTURE_VIEW_H
#define MAZEBOUND_RENDER_PICTURE_VIEW_H

#include "render/board_layout.h"
#include "render/ink.h"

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
