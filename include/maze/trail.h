/* What depth-first search and A* remember of each place in a maze: whether they have visited it, and the way
 * by which they came. */
#ifndef MAZEBOUND_MAZE_TRAIL_H
#define MAZEBOUND_MAZE_TRAIL_H

#include "maze/maze.h"

/* Packed into four bytes, since the Lab keeps copies for stepping back. */
typedef struct {
    unsigned length : 29; /* of the way here, in places, both ends included; 0 if none is known */
    unsigned came_by : 2; /* the Direction of its last move */
    unsigned visited : 1;
} Footprint;

typedef struct {
    const Maze *maze;
    Footprint *footprints; /* by grid index */
} Trail;

typedef enum {
    SEARCH_VISITED, /* took a place, and looked at its neighbours */
    SEARCH_SKIPPED, /* took one that it had visited already */
    SEARCH_ARRIVED, /* took a goal, which ends the search */
    SEARCH_FAILED,  /* had none left to take */
} SearchStepKind;

typedef struct {
    SearchStepKind kind;
    Cell square;     /* the one taken */
    int32_t added;   /* neighbours that joined the structure */
    int32_t lowered; /* A*: waiting neighbours to which it found a shorter way */
} SearchStep;

/* Knows only the way to the start. The maze must outlive it. False when memory runs out. */
bool trail_create(Trail *trail, const Maze *maze);
void trail_free(Trail *trail);

static inline Footprint *footprint_at(const Trail *trail, Cell square)
{
    return &trail->footprints[grid_index(&trail->maze->grid, square)];
}

/* Notes that the way to `to` is that to its neighbour `from`, and one move more. */
void trail_extend(Trail *trail, Cell from, Cell to);

/* Adds the squares from one that has a way back to the start. False when memory runs out. */
bool trail_walk(const Trail *trail, Cell square, CellList *path);

#endif
