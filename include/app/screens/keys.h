/* Rebinding: each command has a first key and may have a second. */
#ifndef MAZEBOUND_APP_SCREENS_KEYS_H
#define MAZEBOUND_APP_SCREENS_KEYS_H

#include "ui/screen.h"

extern const ScreenKind KEYS_SCREEN;

#endif
