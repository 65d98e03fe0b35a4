/* The settings, over the title or the pause menu. */
#ifndef MAZEBOUND_APP_SCREENS_SETTINGS_H
#define MAZEBOUND_APP_SCREENS_SETTINGS_H

#include "ui/screen.h"

extern const ScreenKind SETTINGS_SCREEN;

/* A menu action. */
void choose_settings(Screen *screen);

#endif
