/* Counts the ways from the start to the goals, block by block, the farthest block first.
 *
 * A junction's ways are the paths from it to a goal that stay beyond it. They begin as its corridors to
 * goals. A block then adds to its entry's ways, for each member that has any, the member's ways times the
 * paths from the entry to that member. Members with equally many ways share one sweep. A block with no goal
 * beyond it costs nothing. */
#ifndef MAZEBOUND_MAZE_COUNT_BLOCKS_H
#define MAZEBOUND_MAZE_COUNT_BLOCKS_H

#include "maze/count/sweep.h"

typedef enum {
    BLOCKS_MEASURING,
    BLOCKS_CHOOSING,
    BLOCKS_GATHERING,
    BLOCKS_SWEEPING,
    BLOCKS_MULTIPLYING,
    BLOCKS_DONE
} BlocksPhase;

typedef struct {
    const Junctions *junctions;
    Allowance *allowance;
    Natural *ways; /* by junction; the start's are the answer */
    Sweep sweep;
    BlocksPhase phase;
    Block block;
    int32_t first_member; /* of the block */
    int32_t member;       /* the one in hand */
    int32_t peer;         /* the last one that was compared with it */
    int32_t group_size;   /* the targets of the sweep in hand; 0 between sweeps */
    int32_t limb;         /* the next of the sweep's answer to multiply by */
    int32_t members_done; /* in earlier blocks */
    int32_t target_count; /* the block's members that have ways */
    int32_t targets_done;
} BlockCounter;

/* The junctions must be done. These two are false when memory runs out; either way the caller frees the
 * counter. */
bool count_blocks_begin(BlockCounter *counter, const Junctions *junctions, Allowance *allowance);
bool count_blocks_step(BlockCounter *counter, int32_t effort);

/* In thousandths. */
int32_t count_blocks_progress(const BlockCounter *counter);

/* All zeroes may be freed too. The junctions must still be there. */
void count_blocks_free(BlockCounter *counter);

#endif
