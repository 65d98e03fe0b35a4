/* Opens a file that was named on the command line or dropped on the window. */
#ifndef MAZEBOUND_APP_OPEN_FILE_H
#define MAZEBOUND_APP_OPEN_FILE_H

#include "app/app.h"

/* On failure the screen and the game stay as they were. `walls` is as for maze_file_read. */
bool open_file(App *app, const char *path, const char *walls, Failure *failure);

/* Races the replay in a file. On failure nothing changes either. */
bool open_ghost(App *app, const char *path, Failure *failure);

#endif
