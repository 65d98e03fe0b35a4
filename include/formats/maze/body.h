/* Finds the maze among what surrounds it: titles, a size line, blank lines and indentation. */
#ifndef MAZEBOUND_FORMATS_MAZE_BODY_H
#define MAZEBOUND_FORMATS_MAZE_BODY_H

#include "formats/maze/margins.h"
#include "maze/maze.h"

typedef struct {
    int32_t numbers[2];
    int32_t count; /* 0 where the file states no size */
    int32_t line_number;
} StatedSize;

typedef struct {
    StatedSize size;
    Margins margins;
} Surroundings;

/* Leaves only the maze's own lines in the text: at least one, the first and the last not blank. `walls` is as
 * for maze_file_parse. */
bool body_isolate(MazeText *text, Surroundings *around, const char *walls, Failure *failure);

/* Markdown puts a maze between two lines that begin with three backticks. */
void body_blank_fences(MazeText *text);

bool body_size_fits(const StatedSize *size, int32_t rows, int32_t columns);

/* A size may be stated in either order, in squares or in rooms. Any other means a damaged file. */
bool body_check_size(const MazeText *text, const StatedSize *size, const Maze *maze, Failure *failure);

/* Drops the first `count` lines, blank lines around the rest, double spacing, and shared indentation. */
void body_tidy(MazeText *text, int32_t count);

/* Drops the blank lines between rows too. */
void body_drop_blanks(MazeText *text);

/* A grid of floor for the text's maze; fails if it is past the limit. */
bool body_create_grid(const MazeText *text, Grid *grid, int32_t rows, int32_t columns, Failure *failure);

#endif
