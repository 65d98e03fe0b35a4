/* The ways to count, and the parts that a maze is cut into for them. */
#ifndef MAZEBOUND_TOOLKIT_COUNT_METHODS_H
#define MAZEBOUND_TOOLKIT_COUNT_METHODS_H

#include "maze/backtrack.h"
#include "maze/bfs.h"
#include "maze/maze.h"
#include "toolkit/count/sweep.h"

/* blocks.c: Counts the ways from the start to the goals, block by block, the farthest block first.
 *
 * A junction's ways are the paths from it to a goal that stay beyond it. They begin as its corridors to
 * goals. A block then adds to its entry's ways, for each member that has any, the member's ways times the
 * paths from the entry to that member. Members with equally many ways share one sweep. A block with no goal
 * beyond it costs nothing. */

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

/* reach.c: The part of a maze that solutions within a length limit can use. */

typedef struct {
    Maze maze;         /* counted in squares, even for line art; the start can walk into no pocket */
    Distances to_goal; /* in that maze */
    int32_t max_moves; /* the limit, in moves between squares */
    bool binds;        /* false if that maze surely has no longer solution */
} Reach;

/* Takes linear time. `max_length` is in places, from 1 to the maze's number of places. The start must be no
 * goal. False when memory runs out; either way the caller frees the reach. */
bool reach_find(Reach *reach, const Maze *maze, int32_t max_length);
void reach_free(Reach *reach);

/* lengths.c: Counts the solutions within a limit over a moving frontier whose patterns carry their length. It
 * suits a maze with few corridors side by side, whatever the limit. */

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

/* walks.c: Counts the solutions within a limit by taking all walks forwards together, a move at a time. It
 * suits a limit close to the shortest length, however wide the maze. */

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

/* within.c: Counts the solutions within a length limit that binds, by three methods in turn until one has the
 * answer.
 */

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
