/* The Lab's list of things to watch. */
#ifndef MAZEBOUND_APP_LAB_DEMOS_H
#define MAZEBOUND_APP_LAB_DEMOS_H

#include "ui/screen.h"

extern const ScreenKind LAB_DEMOS_SCREEN;

#endif
