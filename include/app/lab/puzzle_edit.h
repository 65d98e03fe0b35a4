/* The way into the Lab's editor for puzzles, from outside the Lab. */
#ifndef MAZEBOUND_APP_LAB_PUZZLE_EDIT_H
#define MAZEBOUND_APP_LAB_PUZZLE_EDIT_H

#include "ui/screen.h"

/* Opens the editor, over the Lab's first screen. A menu action. */
void choose_puzzle_editor(Screen *screen);

#endif
