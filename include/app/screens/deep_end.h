/* The end of a run in the Deep, won or lost. */
#ifndef MAZEBOUND_APP_SCREENS_DEEP_END_H
#define MAZEBOUND_APP_SCREENS_DEEP_END_H

#include "ui/screen.h"

extern const ScreenKind DEEP_END_SCREEN;

/* Shows it for the run in play, over the title alone. */
void deep_show_end(Screen *screen);

#endif
