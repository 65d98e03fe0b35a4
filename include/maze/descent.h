/* Descent's mazes, and the two searches for a way down. */
#ifndef MAZEBOUND_MAZE_DESCENT_H
#define MAZEBOUND_MAZE_DESCENT_H

#include "maze/grid.h"

/* Descent's mazes, in which every move goes one row down: to the left, straight, or to the right.
 * Green is floor, red is wall and yellow is void. */

enum { DESCENT_MIN_SIZE = 3, DESCENT_SET_SIZE = 10 };

/* Owns its grid. Both ends are green. */
typedef struct {
    Grid grid;
    Cell source;
    Cell destination;
} Descent;

/* The search, one row a step, in time linear in the cells. It borrows the grid. */
typedef struct {
    const Grid *grid;
    Cell destination;
    uint8_t *reached; /* by grid index */
    Cell source;
    int32_t row;       /* the last one done */
    int32_t row_count; /* cells reached in it */
} DescentSearch;

/* False when memory runs out. */
bool descent_search_begin(DescentSearch *search, const Descent *descent);

/* Reaches into the next row. False once the destination's row is done, or a row had no way in. */
bool descent_search_step(DescentSearch *search);

/* Begins and runs all the steps. */
bool descent_search_run(DescentSearch *search, const Descent *descent);
void descent_search_free(DescentSearch *search);

/* Any cell may be asked about. */
bool descent_is_reached(const DescentSearch *search, Cell cell);

/* After the search: writes the path that prefers left, then straight, then right, and returns its length in
 * cells, or 0 if there is none. `path` has room for a cell in each row. */
int32_t descent_path(const DescentSearch *search, Cell *path);

/* Searches, and gives the path as descent_path does; -1 when memory runs out. */
int32_t descent_solve(const Descent *descent, Cell *path);

/* Makes the single maze of a seed, which has a path two times in three. False when memory runs out. */
bool descent_make_single(Descent *descent, int32_t size, uint64_t seed);

/* Makes maze `number` of a seed's set, which has a path and a size of 3 to 9. */
bool descent_make_for_set(Descent *descent, int32_t number, uint64_t seed);

/* queue.c: Descent solved with a queue of partial paths. It finds the path that descent_solve does, at far
 * more cost.
 */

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
