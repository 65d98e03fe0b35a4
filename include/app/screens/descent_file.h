/* The end of a set of ten: writing maze.txt, after asking if that would replace one. */
#ifndef MAZEBOUND_APP_SCREENS_DESCENT_FILE_H
#define MAZEBOUND_APP_SCREENS_DESCENT_FILE_H

#include "ui/screen.h"

/* Goes on from there to the end screen. */
void descent_end_set(Screen *screen);

#endif
