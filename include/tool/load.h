/* Opens the maze file that a command line names. */
#ifndef MAZEBOUND_TOOL_LOAD_H
#define MAZEBOUND_TOOL_LOAD_H

#include "formats/maze_file.h"

/* `path` is "-" for standard input, and NULL if none was given. The rest is as for maze_file_parse. */
bool tool_load_maze(MazeFile *file, const char *path, const char *walls, Failure *failure);

#endif
