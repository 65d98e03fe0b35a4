/* Questions about a maze's solutions, answered a slice at a time so that a window can stay alive: how many
 * there are within a length, and what the n-th of them is. */
#ifndef MAZEBOUND_LAB_DEMOS_INQUIRY_H
#define MAZEBOUND_LAB_DEMOS_INQUIRY_H

#include "maze/backtrack.h"
#include "toolkit/count.h"

typedef enum { TALLY_WORKING, TALLY_DONE, TALLY_CANCELLED, TALLY_FAILED } TallyStatus;

/* All zeroes is no inquiry. */
typedef struct {
    const Maze *maze;
    int32_t limit; /* in places, or ANY_LENGTH */

    TallyStatus status;
    Failure failure;
    Counter *counter;

    Backtrack lister;
    int64_t listed; /* solutions that the lister has passed */
    int64_t wanted;
    int64_t shown; /* the number of `solution`, from 1; 0 if there is none yet */
    CellList solution;
} Inquiry;

/* Replaces any earlier inquiry. The maze must outlive it. False when memory runs out. */
bool inquiry_begin(Inquiry *inquiry, const Maze *maze, int32_t limit);
void inquiry_free(Inquiry *inquiry);

bool inquiry_is_working(const Inquiry *inquiry);

/* Works for a few milliseconds at most. */
void inquiry_work(Inquiry *inquiry);

/* Stops all work, keeping what has been found. */
void inquiry_cancel(Inquiry *inquiry);

/* Asks for a solution by its number, in backtracking order. Past the last, the last stays. */
void inquiry_want(Inquiry *inquiry, int64_t number);

/* In decimal, once the status is TALLY_DONE. */
const char *inquiry_count(const Inquiry *inquiry);

#endif
