/* One frame to a file, with no window. */
#ifndef MAZEBOUND_APP_SCREENSHOT_H
#define MAZEBOUND_APP_SCREENSHOT_H

#include "app/app.h"

/* Draws the app's screen with every animation at rest, and writes it as a BMP. */
bool screenshot_save(App *app, int32_t width, int32_t height, const char *path, Failure *failure);

#endif
