/* Counts the solutions within a length limit that binds, by three methods in turn until one has the answer.
 */
#ifndef MAZEBOUND_MAZE_COUNT_WITHIN_H
#define MAZEBOUND_MAZE_COUNT_WITHIN_H

#include "maze/backtrack.h"
#include "maze/count/lengths.h"
#include "maze/count/walks.h"

typedef enum { METHOD_WALKS, METHOD_LENGTHS, METHOD_LISTING, METHOD_COUNT } CountMethod;

typedef struct {
    const Reach *reach;
    Allowance *allowance;
    CountMethod turn;
    bool out[METHOD_COUNT]; /* for want of memory */
    Walks walks;
    LengthSweep lengths;
    Backtrack lister;        /* begun at its first turn */
    int64_t listing_granted; /* work; one step of the lister may use up several turns */
    Natural listed;
    const Natural *solutions; /* NULL until a method has finished */
} Within;

/* `junctions` are those of the reach's maze, or NULL if memory did not hold them. */
void within_begin(Within *within, const Reach *reach, const Junctions *junctions, Allowance *allowance);

/* Gives the next method its turn. False when memory has run out for all of them. */
bool within_step(Within *within);

/* In thousandths, of the method that has come farthest. */
int32_t within_progress(const Within *within);

/* All zeroes may be freed too. */
void within_free(Within *within);

#endif
