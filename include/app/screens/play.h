/* A level being played. It pushes whatever the game then needs: a question, the pause menu, the end. */
#ifndef MAZEBOUND_APP_SCREENS_PLAY_H
#define MAZEBOUND_APP_SCREENS_PLAY_H

#include "ui/screen.h"

extern const ScreenKind PLAY_SCREEN;

#endif
