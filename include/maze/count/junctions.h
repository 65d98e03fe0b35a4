/* A peeled maze as a graph: its junctions, with one link for each corridor, split into blocks.
 *
 * A block is a part that no single junction cuts in two: one corridor that lies on no loop, or a tangle of
 * loops. A path from the start comes into a block at the block's entry, and once it has left it cannot come
 * back, so blocks can be counted one at a time. One depth-first search from the start finds both junctions
 * and blocks (Hopcroft and Tarjan). It never walks through a goal. */
#ifndef MAZEBOUND_MAZE_COUNT_JUNCTIONS_H
#define MAZEBOUND_MAZE_COUNT_JUNCTIONS_H

#include "maze/count/allowance.h"
#include "maze/peel.h"

enum { NO_JUNCTION = -1, START_JUNCTION = 0 };

/* Junctions are numbered in the order in which the search meets them. */
typedef struct {
    Cell cell;
    int32_t links[DIRECTION_COUNT]; /* the other junction that each corridor leads to, or NO_JUNCTION */
    int32_t parent;                 /* where the search came from */
    int32_t low;     /* the first junction with a link to this one or to one found through it */
    int32_t block;   /* the head of the block that holds it other than as the entry; the entry is the head's
                        parent */
    int32_t next;    /* the one below it on the search's stack; afterwards, the next in the list of members */
    uint8_t untried; /* a bit for each direction that the search has yet to take */
    uint8_t goal_corridors;
} Junction;

typedef struct {
    Buffer items;
    int32_t count;
    /* All but the start, block by block, each block ending in its head. A block comes after all that lie
     * beyond it. */
    int32_t first_member;

    /* The search's working memory. */
    const Peel *peel;
    Allowance *allowance;
    int32_t *numbers; /* by grid index: one more than the junction's number, or 0 */
    int32_t current;
    int32_t stack;
    int32_t last_member;
    int32_t closing;   /* the head of a block that is being taken off the stack, or NO_JUNCTION */
    Direction left_by; /* how the walker left the current junction */
    Cell walker;       /* or NO_CELL */
    Direction heading;
} Junctions;

/* The peel must have kept the start and the goals and nothing else, and the start must be no goal. These two
 * are false when memory runs out; either way the caller frees the junctions. */
bool junctions_begin(Junctions *junctions, const Peel *peel, Cell start, Allowance *allowance);

/* Takes at most `effort` small steps. */
bool junctions_step(Junctions *junctions, int32_t effort);
void junctions_free(Junctions *junctions);

static inline bool junctions_done(const Junctions *junctions)
{
    return junctions->current == NO_JUNCTION;
}

static inline Junction *junction_at(const Junctions *junctions, int32_t number)
{
    return (Junction *)junctions->items.data + number;
}

#endif
