/* What the carving algorithms share: the lattice of rooms and the walls between them.
 *
 * Rooms are numbered row after row. Wall 2r lies to the right of room r and wall 2r + 1 below it; the
 * numbers that would lie on the lattice's outer edge name no wall. */
#ifndef MAZEBOUND_MAZE_CARVE_ROOMS_H
#define MAZEBOUND_MAZE_CARVE_ROOMS_H

#include "maze/carve.h"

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

#endif
