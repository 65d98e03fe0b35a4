/* Descent's mazes, in which every move goes one row down: to the left, straight, or to the right.
 * Green is floor, red is wall and yellow is void. */
#ifndef MAZEBOUND_MAZE_DESCENT_H
#define MAZEBOUND_MAZE_DESCENT_H

#include "maze/grid.h"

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

#endif
