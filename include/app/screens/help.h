/* The help, which lies over any screen and stops its time. */
#ifndef MAZEBOUND_APP_SCREENS_HELP_H
#define MAZEBOUND_APP_SCREENS_HELP_H

#include "ui/screen.h"

extern const ScreenKind HELP_SCREEN;

#endif
