/* Making mazes. */
#ifndef MAZEBOUND_MAZE_CARVE_H
#define MAZEBOUND_MAZE_CARVE_H

#include "base/failure.h"
#include "maze/grid.h"
#include "maze/maze.h"
#include "maze/union_find.h"

/* breach.c: Joins three cells of a field by opening as few walls as possible. */

/* Opens the fewest walls that give `start` a path to `exit`, and one to `detour` that does not cross `exit`.
 * The three cells differ, and the grid has at most CHEAPEST_MAX_CELLS. Ties are settled at random, so a
 * corridor through solid rock wanders. Returns how many walls it opened. */
int32_t breach_walls(Grid *grid, Cell start, Cell exit, Cell detour, Random *random);

/* carve.c: Carves a maze out of solid wall, one step at a time.
 *
 * Rooms lie on every second row and column, and an algorithm joins them into a tree: a perfect maze. Where
 * a side has one square too many for that pattern, one inner wall is made two thick, so no dead strip is
 * left at an edge. Afterwards each wall still standing between two rooms may be opened to make a loop. */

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
    int32_t cost_permille; /* the share of the floor that maze_generate makes costly */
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

/* carve_rooms.c: What the carving algorithms share: the lattice of rooms and the walls between them.
 *
 * Rooms are numbered row after row. Wall 2r lies to the right of room r and wall 2r + 1 below it; the
 * numbers that would lie on the lattice's outer edge name no wall. */

enum { NO_ROOM = -1 };

/* One algorithm. `begin` is false when memory runs out, `step` when every room is joined. `start` takes the
 * first step, which opens one room; it is NULL if `begin` opens them all. */
typedef struct {
    const char *name;
    bool (*begin)(Carver *carver);
    CarveStep (*start)(Carver *carver);
    bool (*step)(Carver *carver, CarveStep *step);
} CarveMethod;

extern const CarveMethod BACKTRACKER_METHOD;
extern const CarveMethod KRUSKAL_METHOD;
extern const CarveMethod PRIM_METHOD;
extern const CarveMethod WILSON_METHOD;

static inline int32_t room_count(const Carver *carver)
{
    return carver->down.rooms * carver->across.rooms;
}

static inline int32_t room_axis_square(const RoomAxis *axis, int32_t room)
{
    return axis->first + 2 * room + (room >= axis->stretched);
}

static inline Cell room_square(const Carver *carver, int32_t room)
{
    return (Cell){room_axis_square(&carver->down, room / carver->across.rooms),
                  room_axis_square(&carver->across, room % carver->across.rooms)};
}

/* NO_ROOM past the edge. */
static inline int32_t room_beside(const Carver *carver, int32_t room, Direction direction)
{
    const Grid lattice = {carver->down.rooms, carver->across.rooms, NULL};
    const Cell next = cell_step(grid_cell(&lattice, room), direction);
    return grid_contains(&lattice, next) ? grid_index(&lattice, next) : NO_ROOM;
}

static inline int32_t room_before_wall(int32_t wall)
{
    return wall / 2;
}

/* NO_ROOM if the number names no wall. */
static inline int32_t room_behind_wall(const Carver *carver, int32_t wall)
{
    return room_beside(carver, wall / 2, wall % 2 == 0 ? DIRECTION_RIGHT : DIRECTION_DOWN);
}

static inline bool room_is_open(const Carver *carver, int32_t room)
{
    return grid_tile(&carver->grid, room_square(carver, room)) == TILE_FLOOR;
}

static inline CarveStep room_step(const Carver *carver, CarveStepKind kind, int32_t from, int32_t to)
{
    return (CarveStep){kind, room_square(carver, from), room_square(carver, to)};
}

/* Opens both rooms and whatever lies between them, and returns the step that says so. */
CarveStep room_open(Carver *carver, CarveStepKind kind, int32_t from, int32_t to);

/* `pending` as a list of rooms that also knows which rooms are in it. False when memory runs out. */
bool pending_rooms_create(Carver *carver);
void pending_rooms_add(Carver *carver, int32_t room);

/* Takes out the room at `position` and puts the last one in its place. */
int32_t pending_rooms_take(Carver *carver, int32_t position);

int32_t room_pick_any(Carver *carver);

/* A random neighbour whose square is `tile`, or NO_ROOM. */
int32_t room_pick_neighbour(Carver *carver, int32_t room, Tile tile);

/* generate.c: Makes a whole maze to be solved. */

/* A border on both sides of one square. */
enum { MAZE_MIN_SIDE = 3 };

/* A maze of exactly the size in `spec`, always inside a border, from the top left to the bottom right. Fails
 * for a size that cannot hold a start and a goal. On failure nothing is left to free. */
bool maze_generate(Maze *maze, const CarveSpec *spec, Failure *failure);

#endif
