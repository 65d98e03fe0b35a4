/* The cursor of either editor, and the strokes that a key or the mouse draws with it. */
#ifndef MAZEBOUND_APP_LAB_STROKE_H
#define MAZEBOUND_APP_LAB_STROKE_H

#include "render/board_layout.h"
#include "ui/screen.h"

/* The mouse's button may have been let go unseen, so keys carry on only their own stroke. */
typedef enum { STROKE_NONE, STROKE_BY_KEY, STROKE_BY_MOUSE } Stroke;

typedef struct {
    Cell cursor;
    Stroke stroke;      /* which the editor may end at any time */
    BoardLayout layout; /* of the board, as last drawn */
} Pen;

/* What an editor does at the cursor. */
typedef struct {
    void (*begin)(Screen *screen);  /* on a stroke's first cell */
    void (*extend)(Screen *screen); /* on each later one: none is left out, however quick the hand */
    int32_t leap;                   /* how many cells a direction moves the cursor with Shift */
} PenActions;

/* For a board of that size. False if the input is the editor's to take, as a click beside the board is. */
bool pen_input(Pen *pen, Screen *screen, const PenActions *actions, int32_t rows, int32_t columns,
               const Input *input);

/* The cell after `at` on the straight line between two cells. Each shares a side with the one before, so
 * a wall has no gaps, and an erased way can be walked. */
Cell lab_line_next(Cell from, Cell to, Cell at);

#endif
