/* Squares may be joined, or set apart by spaces, tabs, commas or semicolons. */
#ifndef MAZEBOUND_FORMATS_MAZE_SEPARATORS_H
#define MAZEBOUND_FORMATS_MAZE_SEPARATORS_H

#include "formats/maze/text.h"

/* Rewrites each line as one symbol a square, with a space for an empty cell. */
bool separators_remove(MazeText *text, Failure *failure);

#endif
