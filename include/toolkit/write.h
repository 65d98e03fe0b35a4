/* Writing mazes and pictures. */
#ifndef MAZEBOUND_TOOLKIT_WRITE_H
#define MAZEBOUND_TOOLKIT_WRITE_H

#include <stdio.h>

#include "base/failure.h"
#include "engine/levels/descent/descent.h"
#include "maze/grid.h"
#include "maze/maze.h"

/* descent_text.c: Descent's mazes and paths as text. */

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

/* Whether a file that begins with these bytes is such a file. */
bool descent_set_is_one(const char *bytes, size_t size);

/* maze_svg.c: The parts of a maze's picture, for a writer that frames them itself. One unit is one square,
 * and whole numbers are the squares' centres. */

/* These two write bare <path> elements, which take their stroke from the group around them. Walls need square
 * caps. A path's steps may be diagonal. */
void svg_write_walls(FILE *out, const Grid *grid);
void svg_write_path(FILE *out, const CellList *path);

/* Costly floor: its ground, in a tint that deepens with the cost, and its numbers, which go over any path. */
void svg_write_ground(FILE *out, const Maze *maze, const char *colour);
void svg_write_costs(FILE *out, const Maze *maze);

/* A lettered disc. On a large grid a ring points to it. */
void svg_write_end(FILE *out, const Grid *grid, Cell cell, char letter, const char *colour);

/* maze_write.c: Writes a maze out. A writer stops early when its stream fails, and the caller asks ferror. */

/* As the reader reads it: #, ., S, E and a digit for costly floor, or +---+ line art for a maze in rooms. A
 * start that is also a goal shows as S. These two are false when memory runs out. */
bool maze_write_text(FILE *out, const Maze *maze);

/* {"rows", "columns", "start", "goals", "grid"}, where the grid holds the lines of the text. */
bool maze_write_json(FILE *out, const Maze *maze);

/* Whether the rest of the stream is exactly what maze_write_text would write. */
bool maze_text_matches(FILE *in, const Maze *maze);

/* A picture that fits both A4 and Letter paper. `solution` is a path of squares, or NULL. */
void maze_write_svg(FILE *out, const Maze *maze, const CellList *solution);

#endif
