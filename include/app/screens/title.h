/* The home screen, at the bottom of the stack. */
#ifndef MAZEBOUND_APP_SCREENS_TITLE_H
#define MAZEBOUND_APP_SCREENS_TITLE_H

#include "ui/screen.h"

extern const ScreenKind TITLE_SCREEN;

#endif
