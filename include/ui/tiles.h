/* A menu whose items are spread over the screen, so that all four directions move among them. */
#ifndef MAZEBOUND_UI_TILES_H
#define MAZEBOUND_UI_TILES_H

#include "ui/screen.h"

/* As screen_menu_input. It steers by each item's `place`, so it needs nothing to have been drawn. */
bool screen_tiles_input(Screen *screen, const Input *input);

#endif
