/* Descent's screens. */
#ifndef MAZEBOUND_GAME_DESCENT_H
#define MAZEBOUND_GAME_DESCENT_H

#include "game/flow.h"
#include "maze/grid.h"
#include "ui/screen.h"

/* ends.c: Picking the source and the destination in a Descent maze that was pasted. */

/* Takes over the grid, even if it fails. */
bool descent_pick_ends(Shell *shell, Grid *grid, Failure *failure);

/* set_file.c: The end of a set of ten: writing maze.txt, after asking if that would replace one. */

/* Goes on from there to the end screen. */
void descent_end_set(Screen *screen);

/* menu.c: Descent's two ways to play, and the question that a single maze begins with. */

extern const ScreenKind DESCENT_SCREEN;

/* If the last game was a single maze with a path, that is the first of the ten. A menu action. */
void choose_descent_set(Screen *screen);

extern const LevelView DESCENT_VIEW;
extern const Controls DESCENT_CONTROLS;

#endif
