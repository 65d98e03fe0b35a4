/* Typing the seed of the next game. */
#ifndef MAZEBOUND_APP_SCREENS_SEED_H
#define MAZEBOUND_APP_SCREENS_SEED_H

#include "ui/screen.h"

extern const ScreenKind SEED_SCREEN;

#endif
