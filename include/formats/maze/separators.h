/* Squares may be joined, or set apart by spaces, tabs, commas or semicolons. */
#ifndef MAZEBOUND_FORMATS_MAZE_SEPARATORS_H
#define MAZEBOUND_FORMATS_MAZE_SEPARATORS_H

#include "formats/maze/text.h"

typedef enum { SQUARES_JOINED, SQUARES_SPACED, SQUARES_IN_CELLS } Separation;

/* Rewrites each line as one symbol a square, with a space for an empty cell, and tells how they were. */
bool separators_remove(MazeText *text, Separation *separation, Failure *failure);

#endif
