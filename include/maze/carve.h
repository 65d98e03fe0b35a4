/* Carves a maze out of solid wall, one step at a time.
 *
 * Rooms lie on every second row and column, and an algorithm joins them into a tree: a perfect maze. Where
 * a side has one square too many for that pattern, one inner wall is made two thick, so no dead strip is
 * left at an edge. Afterwards each wall still standing between two rooms may be opened to make a loop. */
#ifndef MAZEBOUND_MAZE_CARVE_H
#define MAZEBOUND_MAZE_CARVE_H

#include "maze/grid.h"
#include "maze/union_find.h"

typedef enum {
    CARVE_BACKTRACKER,
    CARVE_KRUSKAL,
    CARVE_PRIM,
    CARVE_WILSON,
    CARVE_ALGORITHM_COUNT
} CarveAlgorithm;

typedef struct {
    int32_t rows; /* in squares, the border included; at least one square must lie inside it */
    int32_t columns;
    bool border;
    CarveAlgorithm algorithm;
    int32_t loop_permille;
    uint64_t seed;
} CarveSpec;

typedef enum {
    CARVE_STARTED,   /* opened the first room */
    CARVE_JOINED,    /* opened the wall between two rooms that had no path between them */
    CARVE_RETREATED, /* backtracker: left a room that has no new neighbour, for the one before it */
    CARVE_REFUSED,   /* Kruskal: left a wall standing, because its rooms are joined already */
    CARVE_WALKED,    /* Wilson: began a walk, or took it one room further, opening nothing yet */
    CARVE_ERASED,    /* Wilson: took `from` off the end of a walk that has run into itself */
    CARVE_LOOPED,    /* opened a wall to make a loop */
} CarveStepKind;

/* `from` and `to` are the squares of two neighbouring rooms, or twice that of one room. */
typedef struct {
    CarveStepKind kind;
    Cell from;
    Cell to;
} CarveStep;

/* Where the rooms lie along one side of the grid. */
typedef struct {
    int32_t rooms;
    int32_t first;     /* the square of room 0 */
    int32_t stretched; /* the room with the thick wall before it; `rooms` if there is none */
} RoomAxis;

typedef struct {
    CarveSpec spec;
    Grid grid;
    RoomAxis down;
    RoomAxis across;
    Random random;
    bool started; /* whether the method's `start` has run */
    bool tree_done;
    int32_t next_loop_wall;
    /* The algorithm's working memory: the backtracker's stack of rooms, Kruskal's walls still to try, the
     * rooms of Prim's frontier, or those of Wilson's walk in their order. */
    int32_t *pending;
    int32_t pending_count;
    UnionFind sets;    /* Kruskal's, of rooms */
    bool *is_pending;  /* Prim's and Wilson's, by room */
    int32_t walk_met;  /* Wilson's: the room that the walk ran into, its own or the maze's; else negative */
    int32_t next_walk; /* Wilson's: every room before this one is in the maze */
} Carver;

/* In lower case, as people type it. */
const char *carve_algorithm_name(CarveAlgorithm algorithm);

/* False when memory runs out. */
bool carve_begin(Carver *carver, const CarveSpec *spec);

/* False when the maze in `carver->grid` is finished. */
bool carve_step(Carver *carver, CarveStep *step);
void carve_free(Carver *carver);

/* Runs all the steps and hands over the grid. False when memory runs out. */
bool carve_maze(Grid *grid, const CarveSpec *spec);

#endif
