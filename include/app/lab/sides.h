/* Choosing which solver stands beside the one that is being watched. */
#ifndef MAZEBOUND_APP_LAB_SIDES_H
#define MAZEBOUND_APP_LAB_SIDES_H

#include "ui/screen.h"

/* It is pushed on a screen from lab_watch. */
extern const ScreenKind LAB_SIDES_SCREEN;

#endif
