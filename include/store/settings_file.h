/* Keeps the settings in the data folder, and makes them take effect. */
#ifndef MAZEBOUND_STORE_SETTINGS_FILE_H
#define MAZEBOUND_STORE_SETTINGS_FILE_H

#include "app/app.h"

/* A missing file means the defaults. Bad lines are reported on the screen. */
void settings_load(App *app);

/* Call after any change to `app->settings`: applies it, and writes the file. */
void settings_changed(App *app);

#endif
