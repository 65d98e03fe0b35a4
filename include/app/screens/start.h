/* The question that begins a new campaign. */
#ifndef MAZEBOUND_APP_SCREENS_START_H
#define MAZEBOUND_APP_SCREENS_START_H

#include "ui/screen.h"

extern const ScreenKind START_SCREEN;

#endif
