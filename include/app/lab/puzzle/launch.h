/* Going from the editor into play. Making a board solves it, which on a large one takes seconds, so that is
 * a job. */
#ifndef MAZEBOUND_APP_LAB_PUZZLE_LAUNCH_H
#define MAZEBOUND_APP_LAB_PUZZLE_LAUNCH_H

#include "ui/screen.h"

/* For each frame of the editor: carries a wish to play forward, and shows the game once it is ready. */
void puzzle_launch_update(Screen *screen);

#endif
