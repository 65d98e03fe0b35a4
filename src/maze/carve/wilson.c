/* Wilson's algorithm. Open one room. From a closed room, walk at random until the maze is met, erasing each
 * loop as soon as the walk makes it, and then open what is left of the walk. That is a path without loops
 * which touches the maze only at its end, so the maze stays a tree. Wilson proved that every perfect maze is
 * equally likely, in whatever order the walks begin; the other three algorithms all favour some. The price is
 * the wandering: about n log n steps on average for n rooms in a square, and up to n squared in a thin strip.
 * The first walks are the slow ones, while the maze is small and hard to hit. */
#include "maze/carve.h"

/* Any first room gives the same odds, and the first walk finds the middle one soonest. */
static CarveStep open_middle_room(Carver *carver)
{
    const int32_t middle = carver->down.rooms / 2 * carver->across.rooms + carver->across.rooms / 2;
    return room_open(carver, CARVE_STARTED, middle, middle);
}

static int32_t walk_end(const Carver *carver)
{
    return carver->pending[carver->pending_count - 1];
}

static bool begin_walk(Carver *carver, CarveStep *step)
{
    while (carver->next_walk < room_count(carver) && room_is_open(carver, carver->next_walk)) {
        carver->next_walk++;
    }
    if (carver->next_walk == room_count(carver)) {
        return false;
    }
    carver->walk_met = NO_ROOM;
    pending_rooms_add(carver, carver->next_walk);
    *step = room_step(carver, CARVE_WALKED, carver->next_walk, carver->next_walk);
    return true;
}

static CarveStep wander(Carver *carver)
{
    const int32_t room = walk_end(carver);
    int32_t next = NO_ROOM;
    while (next == NO_ROOM) {
        next = room_beside(carver, room, (Direction)random_below(&carver->random, DIRECTION_COUNT));
    }
    if (carver->is_pending[next] || room_is_open(carver, next)) {
        carver->walk_met = next;
    } else {
        pending_rooms_add(carver, next);
    }
    return room_step(carver, CARVE_WALKED, room, next);
}

static CarveStep erase(Carver *carver)
{
    const int32_t room = pending_rooms_take(carver, carver->pending_count - 1);
    /* The loop is gone once the walk ends at the room that it ran into. */
    if (walk_end(carver) == carver->walk_met) {
        carver->walk_met = NO_ROOM;
    }
    return room_step(carver, CARVE_ERASED, room, walk_end(carver));
}

/* The walk is opened from its end, so the maze is in one piece after every step. */
static CarveStep join(Carver *carver)
{
    const int32_t in_maze = carver->walk_met;
    carver->walk_met = pending_rooms_take(carver, carver->pending_count - 1);
    return room_open(carver, CARVE_JOINED, in_maze, carver->walk_met);
}

static bool advance(Carver *carver, CarveStep *step)
{
    if (carver->pending_count == 0) {
        return begin_walk(carver, step);
    }
    if (carver->walk_met == NO_ROOM) {
        *step = wander(carver);
    } else {
        *step = carver->is_pending[carver->walk_met] ? erase(carver) : join(carver);
    }
    return true;
}

const CarveMethod WILSON_METHOD = {"wilson", pending_rooms_create, open_middle_room, advance};
