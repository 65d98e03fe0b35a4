/* Carries patterns over one junction: the heart of the count (Knuth's Simpath).
 *
 * Behind the frontier, a path looks like a few loose pieces. How they can be completed depends only on their
 * pattern: which corridors of the frontier they use, and which of those are the two ends of one piece. So
 * one number for each pattern is all that need be kept.
 *
 * A piece that runs through a junction may leave by any of the opened corridors, in equally many ways. It is
 * stored for the first of them alone, and the next crossing reads that entry once for each. */
#ifndef MAZEBOUND_MAZE_COUNT_CROSSING_H
#define MAZEBOUND_MAZE_COUNT_CROSSING_H

#include "maze/count/frontier.h"
#include "maze/count/pattern_table.h"

typedef enum {
    ROLE_PLAIN,
    ROLE_ENTRY,       /* every path begins here */
    ROLE_TARGET,      /* a path may end here */
    ROLE_LAST_TARGET, /* a path that has no end yet must end here */
} Role;

typedef struct Memo Memo;

typedef struct {
    uint64_t serial; /* numbers the crossings from 1, through all sweeps */
    Memo *memos;
    Crossing previous;
    Crossing crossing;
    Role role;
    bool entry_behind; /* whether an earlier crossing was the entry's */
    PatternTable before;
    PatternTable after;
    Natural *paths; /* that have been completed */
    Allowance *allowance;
} Carrier;

/* A table for `memos`, which the caller frees. Its size is fixed, about 300 KiB, and no allowance pays for
 * it. NULL when memory runs out. */
Memo *crossing_new_memos(void);

/* How many words a pattern takes on a frontier of so many slots. A pattern of no pieces is all zeroes. */
int32_t crossing_pattern_words(int32_t width);

/* Carries `count` entries of `before`, from the `first` on, into `after` and `paths`. False when memory runs
 * out. */
bool crossing_carry(Carrier *carrier, int32_t first, int32_t count);

#endif
