/* The Puzzles screen: the book's map, and the ways to the daily puzzle, the Deep, a code and the editor. */
#ifndef MAZEBOUND_APP_SCREENS_PUZZLES_H
#define MAZEBOUND_APP_SCREENS_PUZZLES_H

#include "ui/screen.h"

extern const ScreenKind PUZZLES_SCREEN;

/* A menu action. It shows the map over the title alone, with the next unsolved puzzle selected. */
void choose_puzzles(Screen *screen);

/* The same, from a puzzle of the book, which stays selected until it is solved. */
void choose_map(Screen *screen);

#endif
