/* Reads back what `mazetool descent` prints, and the maze.txt that goes with it. */
#ifndef MAZEBOUND_FORMATS_DESCENT_SET_H
#define MAZEBOUND_FORMATS_DESCENT_SET_H

#include "base/failure.h"
#include "maze/maze.h"

enum { MAX_PRINTED_MAZES = 1000 };

/* Each has its source as the start, and its destination as the one goal. */
typedef struct {
    Maze *mazes;
    int32_t count;
} PrintedMazes;

/* Reads each maze's rows and ends, and passes over the other lines. A single maze that was printed before a
 * set, and is no part of it, is left out. On failure nothing is left to free. */
bool printed_mazes_parse(PrintedMazes *printed, const char *text, Failure *failure);
void printed_mazes_free(PrintedMazes *printed);

typedef struct {
    const char *text; /* NULL if the maze has no answer */
    int32_t line;
} SetPart;

/* Cuts the text at each "MazeN:" into the answers to `count` mazes. One maze needs no such label. */
bool descent_split_set(char *text, SetPart *parts, int32_t count, Failure *failure);

#endif
