/* The editor's menu: the puzzle's size, pots and title, new puzzles, files and codes. */
#ifndef MAZEBOUND_APP_LAB_PUZZLE_MENU_H
#define MAZEBOUND_APP_LAB_PUZZLE_MENU_H

#include "ui/screen.h"

/* A menu action. */
void puzzle_choose_menu(Screen *screen);

#endif
