/* Makes the settings take effect, and tells the player what became of their file. */
#ifndef MAZEBOUND_APP_PREFERENCES_H
#define MAZEBOUND_APP_PREFERENCES_H

#include "app/app.h"

void preferences_apply(App *app);

/* A missing file means the defaults. Bad lines are reported on the screen. */
void preferences_load(App *app);

/* Call after any change to `app->settings`: applies it, and writes the file. */
void preferences_changed(App *app);

#endif
