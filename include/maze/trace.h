/* Somebody's search of a maze, as it was written down: legal steps, and at most one illegal one at the end.
 *
 * A written trace repeats the whole path on each line, so it grows with the square of the path's length. Here
 * a step holds only the path's last place, and names the step that holds the place before. Paths that begin
 * alike share those steps, as the branches of a tree share its trunk. */
#ifndef MAZEBOUND_MAZE_TRACE_H
#define MAZEBOUND_MAZE_TRACE_H

#include "base/message.h"
#include "maze/maze.h"

enum { TRACE_MAX_STEPS = 1000000, NO_STEP = -1 };

typedef enum { TRACE_ENTERS, TRACE_REACHES_GOAL, TRACE_GIVES_UP, TRACE_BREAKS_RULE } TraceAction;

typedef struct {
    TraceAction action;
    Cell place;     /* that of an illegal step may lie off the maze */
    int32_t before; /* the step that entered the path's previous place, or NO_STEP */
    int32_t line;   /* of the file, from 1; 0 if it is not known */
} TraceStep;

/* All zeroes is an empty trace. */
typedef struct {
    TraceStep *steps;
    int32_t count;
    int32_t capacity;
    bool xy;        /* its author puts the column first */
    Message ending; /* why the last step is illegal, or else how the search came out */
} Trace;

static inline void trace_free(Trace *trace)
{
    free(trace->steps);
    *trace = (Trace){0};
}

#endif
