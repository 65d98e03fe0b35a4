/* The readers of each family of maze file. Each fills in the file's family and grid, and collects its marks;
 * the caller frees both, also after a failure. `walls` is as for maze_file_parse. */
#ifndef MAZEBOUND_FORMATS_MAZE_FAMILIES_H
#define MAZEBOUND_FORMATS_MAZE_FAMILIES_H

#include "formats/maze/body.h"
#include "formats/maze/legend.h"
#include "formats/maze/marks.h"
#include "formats/maze/text.h"

/* These two take the whole file. */
bool moving_ai_matches(const MazeText *text);
bool moving_ai_read(MazeFile *file, MazeText *text, const char *walls, Failure *failure);

/* The others take the maze's own lines, as body_isolate leaves them. */
bool line_art_matches(const MazeText *text, const char *walls);
bool line_art_read(MazeFile *file, Marks *marks, MazeText *text, Failure *failure);

/* A character grid or a matrix: they differ only in their symbols. */
bool squares_read(MazeFile *file, Marks *marks, MazeText *text, const Surroundings *around, const char *walls,
                  Failure *failure);

/* Fills the grid from one symbol a square. `marks` may be NULL if the legend has none. */
bool squares_fill(Grid *grid, Marks *marks, const MazeText *text, const Legend *legend, Failure *failure);

#endif
