/* The order in which a block's junctions are swept, and the corridors that lead from swept junctions to the
 * rest: the frontier. Each such corridor holds a numbered slot for as long as it is on the frontier.
 *
 * The frontier moves along the block's longer side, except that a junction which does not widen it is taken
 * at once. Counting costs time and memory exponential in its width. */
#ifndef MAZEBOUND_MAZE_COUNT_FRONTIER_H
#define MAZEBOUND_MAZE_COUNT_FRONTIER_H

#include "maze/count/junctions.h"

enum { FRONTIER_SLOTS = 248 };

/* A block's extent, found by showing it each of its junctions. */
typedef struct {
    int32_t head;
    int32_t entry;
    int32_t size; /* in junctions, the entry included */
    int32_t topmost;
    int32_t leftmost;
    Cell far_corner;
} Block;

/* What sweeping one junction does to the frontier. A slot may close and open again. */
typedef struct {
    int32_t junction;
    int32_t closed_count;
    int32_t opened_count;
    uint8_t closed[DIRECTION_COUNT];
    uint8_t opened[DIRECTION_COUNT];
} Crossing;

typedef struct {
    const Junctions *junctions;
    Block block;
    bool downwards;
    int32_t swept_count;
    int32_t width;                    /* no slot from here on has been used */
    int32_t leads_to[FRONTIER_SLOTS]; /* NO_JUNCTION in a free slot */
    int32_t *swept_in;                /* by junction: the last pass that swept it */
    int32_t pass;
} Frontier;

/* The block so far holds only its entry. */
Block block_begin(const Junctions *junctions, int32_t head);
void block_include(Block *block, const Junctions *junctions, int32_t member);

/* False when memory runs out. */
bool frontier_create(Frontier *frontier, const Junctions *junctions, Allowance *allowance);
void frontier_free(Frontier *frontier);

/* Begins a pass over the block. */
void frontier_restart(Frontier *frontier, const Block *block);

/* Sweeps the next junction, of which there must be one. False when the slots run out. */
bool frontier_advance(Frontier *frontier, Crossing *crossing);

static inline bool frontier_done(const Frontier *frontier)
{
    return frontier->swept_count == frontier->block.size;
}

#endif
