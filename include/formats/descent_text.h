/* Descent's mazes and paths as text. */
#ifndef MAZEBOUND_FORMATS_DESCENT_TEXT_H
#define MAZEBOUND_FORMATS_DESCENT_TEXT_H

#include <stdio.h>

#include "base/failure.h"
#include "engine/levels/descent/descent.h"

/* Reads the rows joined end to end, in either case. Spaces and line breaks do not count. */
bool descent_read_grid(Grid *grid, const char *text, size_t size, int32_t max_size, Failure *failure);

/* Checks that an end lies on green. `what` names it: "the source". */
bool descent_check_end(const Grid *grid, const char *what, Cell cell, Failure *failure);

/* Solves the maze and prints its rows, its ends and its path. `*solved` tells whether it has one. */
bool descent_print(FILE *stream, const Descent *descent, bool in_colour, bool *solved, Failure *failure);

/* Only the rows and the ends, for a student to solve. */
void descent_print_unsolved(FILE *stream, const Descent *descent);

/* Writes the file of a set's paths, a line for each of its mazes. */
bool descent_save_set(const char *path, const Descent mazes[DESCENT_SET_SIZE], Failure *failure);

#endif
