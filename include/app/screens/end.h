/* The end of a game of several stages, with the whole run's figures. */
#ifndef MAZEBOUND_APP_SCREENS_END_H
#define MAZEBOUND_APP_SCREENS_END_H

#include "ui/screen.h"

extern const ScreenKind END_SCREEN;

/* Shows it over the title alone. `note` is what it has to say beyond the stars, or empty. */
void end_screen_open(Shell *shell, const char *note);

#endif
