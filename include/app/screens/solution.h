/* A best solution of the puzzle in play, shown in the replay viewer. It is no game of the player's, so it is
 * never saved. */
#ifndef MAZEBOUND_APP_SCREENS_SOLUTION_H
#define MAZEBOUND_APP_SCREENS_SOLUTION_H

#include "ui/screen.h"

/* A menu action. */
void choose_best_solution(Screen *screen);

#endif
