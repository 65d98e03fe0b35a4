/* Counts a maze's solutions exactly, without listing them. */
#ifndef MAZEBOUND_MAZE_COUNT_H
#define MAZEBOUND_MAZE_COUNT_H

#include <stddef.h>

#include "base/failure.h"
#include "maze/maze.h"

/* Enough for a perfect maze of any size and for open grids of 12 by 12; a process stays under 256 MiB. */
#define COUNT_DEFAULT_MEMORY_LIMIT ((size_t)200 * 1024 * 1024)

typedef enum { COUNT_WORKING, COUNT_DONE, COUNT_FAILED } CountStatus;

typedef struct Counter Counter;

/* The maze needs a start and a goal, and must outlive the counter. A solution ends at the first goal that it
 * meets. NULL when memory runs out. */
Counter *count_begin(const Maze *maze, size_t memory_limit);

/* Works for a few milliseconds at most, so that the caller can show progress or give up. */
CountStatus count_step(Counter *counter, Failure *failure);

/* How far the work has come, in thousandths. */
int32_t count_progress(const Counter *counter);

/* The count in decimal, after COUNT_DONE. The counter owns the text. */
const char *count_result(const Counter *counter);
void count_free(Counter *counter);

#endif
