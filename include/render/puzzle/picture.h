/* A puzzle that stands still: for the editor, the book's map, the calendar and the stairs of the Deep. */
#ifndef MAZEBOUND_RENDER_PUZZLE_PICTURE_H
#define MAZEBOUND_RENDER_PUZZLE_PICTURE_H

#include "engine/levels/puzzle/puzzle.h"
#include "render/board_layout.h"

/* Draws it centred in the room, frame and all, at any size. It may lack its player or its exit. */
BoardLayout draw_puzzle(Ui *ui, const Puzzle *puzzle, Rect room);

/* Paint and the marks on a board in play have letters only here. */
enum { PAINT_LETTER = '*', FORECAST_LETTER = 'o', DANGER_LETTER = 'x' };

/* One piece or tile, by its letter in "#._@ECZR" or above, in the largest square that fits. */
void draw_puzzle_letter(Ui *ui, char letter, Rect room);

#endif
