/* Prim's algorithm: keep the frontier, the closed rooms that touch the maze, and join a random one. */
#include "maze/carve_rooms.h"

static CarveStep grow(Carver *carver, CarveStepKind kind, int32_t from, int32_t to)
{
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const int32_t next = room_beside(carver, to, direction);
        if (next != NO_ROOM && !carver->is_pending[next] && !room_is_open(carver, next)) {
            pending_rooms_add(carver, next);
        }
    }
    return room_open(carver, kind, from, to);
}

static bool advance(Carver *carver, CarveStep *step)
{
    if (!carver->started) {
        const int32_t first = random_below(&carver->random, room_count(carver));
        *step = grow(carver, CARVE_STARTED, first, first);
        return true;
    }
    if (carver->pending_count == 0) {
        return false;
    }
    const int32_t room = pending_rooms_take(carver, random_below(&carver->random, carver->pending_count));
    *step = grow(carver, CARVE_JOINED, room_pick_neighbour(carver, room, TILE_FLOOR), room);
    return true;
}

const CarveMethod PRIM_METHOD = {"prim", pending_rooms_create, advance};
