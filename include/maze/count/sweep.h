/* Counts the paths through one block, from its entry to any of some targets, a small piece at a time.
 *
 * A first pass only measures the frontier, which decides the size of a pattern. The second carries the
 * patterns over each junction in turn. */
#ifndef MAZEBOUND_MAZE_COUNT_SWEEP_H
#define MAZEBOUND_MAZE_COUNT_SWEEP_H

#include "maze/count/crossing.h"

typedef struct {
    Frontier frontier;
    Carrier carrier;
    Natural paths;   /* the answer, once the sweep is done */
    bool *is_target; /* by junction, until it is crossed */
    int32_t targets_left;
    bool measured;
    int32_t crossed; /* how many junctions the second pass has come to */
    int32_t carried; /* how many patterns have been carried over the last of them */
} Sweep;

/* False when memory runs out; either way the caller frees the sweep. */
bool sweep_create(Sweep *sweep, const Junctions *junctions, Allowance *allowance);

/* Afterwards, name at least one target among the block's members. A path may run through other targets. */
void sweep_restart(Sweep *sweep, const Block *block);
void sweep_add_target(Sweep *sweep, int32_t member);

/* Does a small piece of the work, and takes its cost off `effort`. False when memory runs out. */
bool sweep_step(Sweep *sweep, int32_t *effort);
bool sweep_done(const Sweep *sweep);

/* All zeroes may be freed too. */
void sweep_free(Sweep *sweep);

#endif
