/* The core of a peeled grid as a weighted graph: junctions, with a link for each corridor between them.
 *
 * The counter has a graph of its own (maze/count/junctions.h), which covers one region and is split into
 * blocks. This one covers them all, and can say where on it any standing cell lies. */
#ifndef MAZEBOUND_MAZE_SEARCH_NETWORK_H
#define MAZEBOUND_MAZE_SEARCH_NETWORK_H

#include "maze/peel.h"
#include "maze/search/run.h"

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

#endif
