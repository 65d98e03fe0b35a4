/* Writes a maze out. A writer stops early when its stream fails, and the caller asks ferror. */
#ifndef MAZEBOUND_FORMATS_MAZE_WRITE_H
#define MAZEBOUND_FORMATS_MAZE_WRITE_H

#include <stdio.h>

#include "maze/maze.h"

/* As the reader reads it: #, ., S and E, or +---+ line art for a maze in rooms. A start that is also a goal
 * shows as S. These two are false when memory runs out. */
bool maze_write_text(FILE *out, const Maze *maze);

/* {"rows", "columns", "start", "goals", "grid"}, where the grid holds the lines of the text. */
bool maze_write_json(FILE *out, const Maze *maze);

/* Whether the rest of the stream is exactly what maze_write_text would write. */
bool maze_text_matches(FILE *in, const Maze *maze);

/* A picture that fits both A4 and Letter paper. `solution` is a path of squares, or NULL. */
void maze_write_svg(FILE *out, const Maze *maze, const CellList *solution);

#endif
