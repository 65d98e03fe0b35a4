/* Descent's two ways to play, and the question that a single maze begins with. */
#ifndef MAZEBOUND_APP_SCREENS_DESCENT_MENU_H
#define MAZEBOUND_APP_SCREENS_DESCENT_MENU_H

#include "ui/screen.h"

extern const ScreenKind DESCENT_SCREEN;

/* If the last game was a single maze with a path, that is the first of the ten. A menu action. */
void choose_descent_set(Screen *screen);

#endif
