/* Level 3's question, over a sample of the field that the answer so far would give. */
#ifndef MAZEBOUND_APP_SCREENS_WALLS_H
#define MAZEBOUND_APP_SCREENS_WALLS_H

#include "ui/screen.h"

extern const ScreenKind WALLS_SCREEN;

#endif
