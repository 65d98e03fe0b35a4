/* Counts a maze's solutions exactly, all of them or those within a length. */
#ifndef MAZEBOUND_TOOLKIT_COUNT_H
#define MAZEBOUND_TOOLKIT_COUNT_H

#include <stddef.h>

#include "base/failure.h"
#include "maze/backtrack.h"

/* A count is refused past either limit. Neither depends on the machine's speed. */
typedef struct {
    size_t memory; /* bytes. With a length limit, a few arrays the size of the maze come on top. */
    int32_t steps; /* calls of count_step, each of which does a fixed amount of work */
} CountLimits;

/* Enough for a perfect maze of any size and for open grids of 12 by 12. */
#define COUNT_DEFAULT_LIMITS ((CountLimits){.memory = (size_t)200 * 1024 * 1024, .steps = 15000})

typedef enum { COUNT_WORKING, COUNT_DONE, COUNT_FAILED } CountStatus;

typedef struct Counter Counter;

/* The maze needs a start and a goal, and must outlive the counter. A solution ends at the first goal that it
 * meets. `max_length` is in places, or ANY_LENGTH. NULL when memory runs out. */
Counter *count_begin(const Maze *maze, int32_t max_length, CountLimits limits);

/* Works for a few milliseconds at most, so that the caller can show progress or give up. With a length
 * limit, two early steps also search the whole maze a few times. */
CountStatus count_step(Counter *counter, Failure *failure);

/* How far the work has come, in thousandths. */
int32_t count_progress(const Counter *counter);

/* The count in decimal, after COUNT_DONE. The counter owns the text. */
const char *count_result(const Counter *counter);
void count_free(Counter *counter);

#endif
