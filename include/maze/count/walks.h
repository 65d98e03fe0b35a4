/* Counts the solutions within a limit by taking all walks forwards together, a move at a time. It suits a
 * limit close to the shortest length, however wide the maze. */
#ifndef MAZEBOUND_MAZE_COUNT_WALKS_H
#define MAZEBOUND_MAZE_COUNT_WALKS_H

#include "maze/count/pattern_table.h"
#include "maze/count/reach.h"

typedef struct {
    const Reach *reach;
    Allowance *allowance;
    PatternTable before;
    PatternTable after;
    int32_t carried; /* how many walks of `before` have made their move */
    int32_t moves;   /* that the walks of `after` have made */
    int32_t longest; /* the most squares in a pattern of `after` */
    Natural solutions;
    bool done;
} Walks;

/* These two are false when memory runs out; either way the caller frees the walks. */
bool walks_begin(Walks *walks, const Reach *reach, Allowance *allowance);
bool walks_step(Walks *walks, int32_t effort);
void walks_free(Walks *walks);

#endif
