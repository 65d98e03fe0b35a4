/* The screen on which a person settles a maze file's doubt. It lies over whatever was on show, which goes on
 * as it was if the preview is cancelled. */
#ifndef MAZEBOUND_APP_PREVIEW_SCREEN_H
#define MAZEBOUND_APP_PREVIEW_SCREEN_H

#include "app/preview/preview.h"

extern const ScreenKind PREVIEW_SCREEN;

/* Takes over the original, unless it gives NULL: then the file cannot be shown. */
Preview *preview_open(Shell *shell, MazeOriginal *original, const MazeDestination *destination);

#endif
