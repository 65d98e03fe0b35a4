/* The Lab's first screen. */
#ifndef MAZEBOUND_APP_LAB_HUB_H
#define MAZEBOUND_APP_LAB_HUB_H

#include "app/app.h"

extern const ScreenKind LAB_SCREEN;

/* Opens the Lab, over the title alone. A menu action. */
void choose_lab(Screen *screen);

/* Keeps unsaved edits for the next run, and frees the Lab. */
void lab_close(App *app);

#endif
