/* Asking about a maze's solutions: whether one is within k cells, how many there are, and each in turn. */
#ifndef MAZEBOUND_APP_LAB_ASK_H
#define MAZEBOUND_APP_LAB_ASK_H

#include "ui/screen.h"

extern const ScreenKind LAB_ASK_SCREEN;

#endif
