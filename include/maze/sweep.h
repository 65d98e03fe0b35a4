/* Counts the paths through one block, from its entry to another of its junctions (Knuth's Simpath).
 *
 * Behind the frontier, a path looks like a few loose pieces. How they can be completed depends only on their
 * pattern: which corridors of the frontier they use, and which of those are the two ends of one piece. So
 * the sweep keeps one number for each pattern, and carries the numbers over one junction at a time. */
#ifndef MAZEBOUND_MAZE_SWEEP_H
#define MAZEBOUND_MAZE_SWEEP_H

#include "maze/frontier.h"
#include "maze/tally.h"

typedef struct {
    Frontier frontier;
    Allowance *allowance;
    int32_t target;
    Crossing crossing;
    Tally before; /* the patterns before the crossing */
    Tally after;
    int32_t carried; /* how many of `before` have been carried over */
    Buffer number;   /* the sum that is being carried over, with as many limbs as `after` has */
    Natural paths;   /* the answer, once the sweep is done */
} Sweep;

/* These three are false when memory runs out; either way the caller frees the sweep. */
bool sweep_create(Sweep *sweep, const Junctions *junctions, Allowance *allowance);
bool sweep_restart(Sweep *sweep, const Block *block, int32_t target);

/* Does a small piece of the work, and takes its cost off `effort`. */
bool sweep_step(Sweep *sweep, int32_t *effort);
bool sweep_done(const Sweep *sweep);

/* All zeroes may be freed too. */
void sweep_free(Sweep *sweep);

#endif
