/* The editor's menu: the puzzle's size, pots and title, new puzzles, files and codes. */
#ifndef MAZEBOUND_APP_LAB_PUZZLE_MENU_H
#define MAZEBOUND_APP_LAB_PUZZLE_MENU_H

#include "ui/screen.h"

/* Opens the menu. The rest are what both it and the editor's buttons do. Each is a menu action. */
void puzzle_choose_menu(Screen *screen);

/* Asks for the puzzle to be played, which the editor does once the verdict is in. */
void puzzle_choose_play(Screen *screen);
void puzzle_choose_solution(Screen *screen);
void puzzle_choose_copy(Screen *screen);
void puzzle_choose_undo(Screen *screen);
void puzzle_choose_redo(Screen *screen);

/* One more pot, or none after the most. */
void puzzle_choose_pots(Screen *screen);

#endif
