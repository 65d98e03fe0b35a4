/* The choice between two puzzles that comes before each floor of the Deep. */
#ifndef MAZEBOUND_APP_SCREENS_DEEP_STAIRS_H
#define MAZEBOUND_APP_SCREENS_DEEP_STAIRS_H

#include "ui/screen.h"

extern const ScreenKind STAIRS_SCREEN;

/* Shows the stairs to the next floor of the run in play, over the title alone. */
void deep_show_stairs(Screen *screen);

/* Begins a run, at the stairs to its first floor. */
void deep_begin_run(Screen *screen, uint64_t seed);

#endif
