/* The menu over a level that is paused or lost, or over a game's only board once it is won. */
#ifndef MAZEBOUND_APP_SCREENS_PAUSE_H
#define MAZEBOUND_APP_SCREENS_PAUSE_H

#include "ui/screen.h"

extern const ScreenKind PAUSE_SCREEN;

#endif
