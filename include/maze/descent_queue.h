/* Descent solved with a queue of partial paths. It finds the path that descent_solve does, at far more cost.
 */
#ifndef MAZEBOUND_MAZE_DESCENT_QUEUE_H
#define MAZEBOUND_MAZE_DESCENT_QUEUE_H

#include "maze/descent.h"

enum { NO_PARTIAL_PATH = -1 };

/* A path is a shorter path and one more cell. */
typedef struct {
    Cell end;
    int32_t shorter; /* NO_PARTIAL_PATH for the source alone */
} PartialPath;

typedef enum {
    DESCENT_QUEUE_SEARCHING,
    DESCENT_QUEUE_ARRIVED, /* the path last taken is the answer */
    DESCENT_QUEUE_EMPTY,   /* there is no path */
    DESCENT_QUEUE_FULL,    /* it gave up, and there may be a path or not */
} DescentQueueState;

/* It borrows the grid. */
typedef struct {
    const Grid *grid;
    Cell destination;
    PartialPath *paths; /* all that were made; those from `head` up to `tail` are the queue */
    int32_t capacity;
    int32_t head;
    int32_t tail;
    int32_t added; /* by the last step */
    DescentQueueState state;
} DescentQueue;

/* It will make at most `capacity` paths, which is at least 1. False when memory runs out. */
bool descent_queue_begin(DescentQueue *queue, const Grid *grid, Cell source, Cell destination,
                         int32_t capacity);

/* Takes the path at the front, and queues its extensions. False once `state` says that the search is over. */
bool descent_queue_step(DescentQueue *queue);
void descent_queue_free(DescentQueue *queue);

/* Writes one of `paths` from the source on, and returns its length. `cells` has room for one in each row. */
int32_t descent_queue_path(const DescentQueue *queue, int32_t path, Cell *cells);

#endif
