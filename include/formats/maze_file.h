/* Reads the maze files that people have, telling the families apart by their content. */
#ifndef MAZEBOUND_FORMATS_MAZE_FILE_H
#define MAZEBOUND_FORMATS_MAZE_FILE_H

#include <stddef.h>
#include <stdio.h>

#include "base/failure.h"
#include "maze/maze.h"

typedef enum { FAMILY_GRID, FAMILY_MATRIX, FAMILY_LINE_ART, FAMILY_MOVING_AI } MazeFamily;

typedef struct {
    Maze maze;
    MazeFamily family;
    Message missing_ends; /* why the start or the goal is missing, and the flag that gives it; else empty */
} MazeFile;

/* "character grid", "matrix", "line art" or "Moving AI". */
const char *maze_family_name(MazeFamily family);

/* `name` stands for the file in messages. `walls` holds the characters that are walls, or is NULL to work
 * them out. A maze with no start or no goal is read all the same. On success the caller frees `file->maze`;
 * on failure nothing is left. */
bool maze_file_parse(MazeFile *file, const char *bytes, size_t size, const char *name, const char *walls,
                     Failure *failure);

/* The same from a path, where "-" is standard input. */
bool maze_file_load(MazeFile *file, const char *path, const char *walls, Failure *failure);

/* The same from an open stream, which is read no further than a limit needs. */
bool maze_file_read(MazeFile *file, FILE *stream, const char *name, const char *walls, Failure *failure);

/* The same, when the stream's first bytes have been taken already: a pipe cannot be wound back. */
bool maze_file_read_on(MazeFile *file, const char *head, size_t size, FILE *stream, const char *name,
                       const char *walls, Failure *failure);

#endif
