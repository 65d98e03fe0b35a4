/* Picking the source and the destination in a Descent maze that was pasted. */
#ifndef MAZEBOUND_APP_SCREENS_DESCENT_ENDS_H
#define MAZEBOUND_APP_SCREENS_DESCENT_ENDS_H

#include "maze/grid.h"
#include "ui/screen.h"

/* Takes over the grid, even if it fails. */
bool descent_pick_ends(Shell *shell, Grid *grid, Failure *failure);

#endif
