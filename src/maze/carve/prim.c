/* Prim's algorithm, with chance in place of weights. The frontier is the closed rooms that touch the maze.
 * Take a random one, join it to a random open neighbour, and add its closed neighbours to the frontier. Each
 * room is joined by exactly one wall, so no loop forms, and the frontier empties only when no closed room is
 * left. A room enters and leaves the frontier once, in constant time because the list keeps no order, so the
 * whole is linear. Growing on all sides at once gives many short dead ends. */
#include "maze/carve.h"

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

static CarveStep start(Carver *carver)
{
    const int32_t first = room_pick_any(carver);
    return grow(carver, CARVE_STARTED, first, first);
}

static bool advance(Carver *carver, CarveStep *step)
{
    if (carver->pending_count == 0) {
        return false;
    }
    const int32_t room = pending_rooms_take(carver, random_below(&carver->random, carver->pending_count));
    *step = grow(carver, CARVE_JOINED, room_pick_neighbour(carver, room, TILE_FLOOR), room);
    return true;
}

const CarveMethod PRIM_METHOD = {"prim", pending_rooms_create, start, advance};
