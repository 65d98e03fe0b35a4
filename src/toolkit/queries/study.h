/* What the router learns of a grid before it answers. */
#ifndef MAZEBOUND_TOOLKIT_QUERIES_STUDY_H
#define MAZEBOUND_TOOLKIT_QUERIES_STUDY_H

#include <stdint.h>
#include <stdlib.h>

#include "maze/backtrack.h"
#include "maze/bfs.h"

/* Cells that are numbered one after another, as those of a tree or a corridor are. A cell then needs only its
 * number: binary search finds the run that it belongs to. */

typedef struct {
    int32_t first;
    int32_t count;
} Run;

static inline int run_compare(const void *number, const void *item)
{
    const Run *run = item;
    const int32_t offset = *(const int32_t *)number - run->first;
    return (offset >= run->count) - (offset < 0);
}

/* Each item begins with a Run, in rising order. Returns the one that holds the number. */
static inline const void *run_find(int32_t number, const void *items, int32_t count, size_t item_size)
{
    return bsearch(&number, items, (size_t)count, item_size, run_compare);
}

/* forest.c: The trees of dead ends that peeling leaves, and distances within them, without walking. */

typedef struct {
    Run cells;
    int32_t top; /* a grid index */
} Tree;

typedef struct {
    const Peel *peel;
    int32_t *numbers; /* by grid index */
    int32_t *depths;  /* by number: moves below the top of the tree */
    int32_t cell_count;
    Tree *trees;
    int32_t tree_count;
    int32_t tree_capacity;
} Forest;

/* The way from a floor cell to the core. */
typedef struct {
    const Tree *tree; /* NULL for a cell of the core */
    Cell entry;       /* the first standing cell on the way; NO_CELL if the tree is its whole region */
    int32_t moves;
} Climb;

/* Borrows the finished peel, and `numbers`, of which it uses only the entries of peeled cells. False when
 * memory runs out. Free it either way. */
bool forest_create(Forest *forest, const Peel *peel, int32_t *numbers);
void forest_free(Forest *forest);

Climb forest_climb(const Forest *forest, Cell cell);

/* The moves between two cells of one tree. */
int32_t forest_moves(const Forest *forest, Cell from, Cell to);

/* network.c: The core of a peeled grid as a weighted graph: junctions, with a link for each corridor between
 * them.
 *
 * The counter has a graph of its own (maze/count/junctions.h), which covers one region and is split into
 * blocks. This one covers them all, and can say where on it any standing cell lies. */

/* A way to a junction. */
typedef struct {
    int32_t junction;
    int32_t moves;
} JunctionWay;

typedef struct {
    int32_t count;
    JunctionWay ways[DIRECTION_COUNT];
} Fork;

typedef struct {
    Run cells;       /* those between its junctions */
    int32_t ends[2]; /* the junction before its first cell, and the one after its last */
} Corridor;

typedef struct {
    const Peel *peel;
    int32_t *numbers; /* by grid index: from 1 up in corridors, and from -1 down for junctions 0, 1, 2... */
    int32_t numbered; /* cells of corridors */
    Fork *forks;      /* by junction */
    int32_t junction_count;
    int32_t junction_capacity;
    Corridor *corridors;
    int32_t corridor_count;
    int32_t corridor_capacity;
} Network;

/* Where a standing cell lies. */
typedef struct {
    const Corridor *corridor; /* NULL at a junction */
    JunctionWay ends[2];      /* along the corridor; at a junction, that one twice */
} Spot;

/* Whether the core is mostly corridors, with few enough junctions for the memory that they take. */
bool network_suits(const Peel *peel);

/* Borrows the finished peel, and `numbers`, of which it uses only the entries of standing cells. Those must
 * be 0. False when memory runs out, or rings make the junctions too many. Free it either way. */
bool network_create(Network *network, const Peel *peel, int32_t *numbers);
void network_free(Network *network);

Spot network_spot(const Network *network, Cell cell);

/* landmarks.c: A* across a network of corridors, with estimates from landmarks that it adds as the questions
 * come. */

typedef struct Landmarks Landmarks;

/* Borrows the network. NULL when memory runs out. */
Landmarks *landmarks_create(const Network *network);
void landmarks_free(Landmarks *landmarks);

/* The fewest moves between two standing cells, or UNREACHED. */
int32_t landmarks_moves(Landmarks *landmarks, Cell from, Cell to);

#endif
