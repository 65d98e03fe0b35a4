/* Counts the solutions within a limit over a moving frontier whose patterns carry their length. It suits a
 * maze with few corridors side by side, whatever the limit. */
#ifndef MAZEBOUND_MAZE_COUNT_LENGTHS_H
#define MAZEBOUND_MAZE_COUNT_LENGTHS_H

#include "maze/count/frontier.h"
#include "maze/count/pattern_table.h"
#include "maze/count/reach.h"

/* A corridor that a path may take from the junction in hand. */
typedef struct {
    uint8_t end; /* its slot or a goal, as a pattern writes it */
    int32_t moves;
} Outlet;

/* A place where a piece of path may wait to be joined up. */
typedef struct {
    uint8_t end;
    int32_t to_goal;
} LooseEnd;

typedef struct {
    const Reach *reach;
    Allowance *allowance;
    Frontier frontier;
    Crossing crossing;
    Outlet outlets[DIRECTION_COUNT];
    int32_t outlet_count;
    LooseEnd ends[FRONTIER_SLOTS + 1]; /* the farthest from a goal first */
    int32_t end_count;
    bool start_behind;
    int32_t half_moves_ahead; /* twice the most that a path can still add */
    int32_t included;         /* how many junctions that and the block take in */
    Block block;
    PatternTable before;
    PatternTable after;
    int32_t carried;
    Natural solutions;
    bool done;
} LengthSweep;

/* The junctions must be those of the reach's maze, and done; their blocks are merged into one. These two are
 * false when memory runs out; either way the caller frees the sweep. */
bool lengths_begin(LengthSweep *sweep, const Reach *reach, const Junctions *junctions, Allowance *allowance);
bool lengths_step(LengthSweep *sweep, int32_t effort);

/* All zeroes may be freed too. */
void lengths_free(LengthSweep *sweep);

#endif
