/* One frame to a file, with no window. */
#ifndef MAZEBOUND_APP_SCREENSHOT_H
#define MAZEBOUND_APP_SCREENSHOT_H

#include "app/app.h"

/* Draws the app's screen with every animation at rest, and writes it as a PNG if the path ends in .png, or
 * else as a BMP. Where the ending is neither, standard error says so. */
bool screenshot_save(App *app, int32_t width, int32_t height, const char *path, Failure *failure);

#endif
