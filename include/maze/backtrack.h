/* Finds every solution by backtracking, one step at a time, trying left, up, right, down. A solution ends at
 * the first goal that it meets.
 *
 * The plain search walks into every dead end. The pruned one finds the same solutions in the same order, but
 * keeps out of pockets, of squares too far from a goal, and of squares where it has just failed. From one
 * solution to the next it takes linear time, if there is no length limit. With one, it makes no more than
 * `patience` wrong moves before it measures where it went wrong, which settles at least one more square for
 * good. So the wait is at worst a binary search of breadth-first searches for each square of two solutions.
 */
#ifndef MAZEBOUND_MAZE_BACKTRACK_H
#define MAZEBOUND_MAZE_BACKTRACK_H

#include "maze/bfs.h"
#include "maze/maze.h"

enum { ANY_LENGTH = INT32_MAX };

typedef enum { BACKTRACK_PLAIN, BACKTRACK_PRUNED } BacktrackStyle;

/* What a step says about `path`. */
typedef enum {
    BACKTRACK_CONSIDERING, /* it has just grown by a square */
    BACKTRACK_FOUND,       /* it is a solution */
    BACKTRACK_GIVING_UP,   /* every way on from its last square has been tried */
    BACKTRACK_MEASURING,   /* pruned only: it leads nowhere, and the search is finding out since when */
    BACKTRACK_FINISHED,    /* it is empty, and the search is over */
    BACKTRACK_NO_MEMORY,   /* the search cannot go on */
} BacktrackStep;

typedef struct {
    const Maze *maze;
    BacktrackStyle style;
    int32_t max_squares;
    CellList path; /* in squares; also the search's stack */
    bool started;
    BacktrackStep last;
    uint8_t *marks; /* by square */
    /* The pruned search's. */
    Distances to_goal;
    int32_t *failed_with;  /* by square: the most squares to spare with which it led to no goal, or 0 */
    CellList reopened;     /* a queue of squares whose failures are being lowered */
    int32_t solved_prefix; /* so many of the path's first squares are known to begin a solution */
    int32_t doomed_prefix; /* while measuring: so many are known to begin none */
    int32_t wrong_moves;   /* since the last solution or measuring */
    int32_t patience;      /* so many of those are put up with */
    int64_t work;          /* steps taken, and squares measured */
} Backtrack;

/* The maze needs a start and a goal, and must outlive the search. `max_length` is in places, or ANY_LENGTH.
 * False when memory runs out. */
bool backtrack_begin(Backtrack *search, const Maze *maze, BacktrackStyle style, int32_t max_length);
BacktrackStep backtrack_step(Backtrack *search);
void backtrack_free(Backtrack *search);

static inline bool backtrack_has_ended(BacktrackStep step)
{
    return step == BACKTRACK_FINISHED || step == BACKTRACK_NO_MEMORY;
}

/* Whether the maze has floor enough for a solution of more than `max_length` places. */
bool length_limit_matters(const Maze *maze, int32_t max_length);

#endif
