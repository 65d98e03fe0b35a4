/* Opens a file that was named on the command line or dropped on the window. */
#ifndef MAZEBOUND_APP_OPEN_FILE_H
#define MAZEBOUND_APP_OPEN_FILE_H

#include "app/open_maze.h"

/* On failure the screen and the game stay as they were. */
bool open_file(App *app, const char *path, Opening opening, Failure *failure);

/* Races the replay in a file. On failure nothing changes either. */
bool open_ghost(App *app, const char *path, Failure *failure);

#endif
