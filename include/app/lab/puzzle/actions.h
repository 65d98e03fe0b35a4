/* What the editor's buttons and its menu both do. Each is a menu action. */
#ifndef MAZEBOUND_APP_LAB_PUZZLE_ACTIONS_H
#define MAZEBOUND_APP_LAB_PUZZLE_ACTIONS_H

#include "ui/screen.h"

/* Asks for the puzzle to be played, which the editor does once the verdict is in. */
void puzzle_choose_play(Screen *screen);
void puzzle_choose_solution(Screen *screen);
void puzzle_choose_copy(Screen *screen);
void puzzle_choose_undo(Screen *screen);
void puzzle_choose_redo(Screen *screen);

/* One more pot, or none after the most. */
void puzzle_choose_pots(Screen *screen);

#endif
