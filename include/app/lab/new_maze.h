/* A new maze for the bench: blank, or carved by one of the algorithms. */
#ifndef MAZEBOUND_APP_LAB_NEW_MAZE_H
#define MAZEBOUND_APP_LAB_NEW_MAZE_H

#include "ui/screen.h"

extern const ScreenKind LAB_NEW_MAZE_SCREEN;

#endif
