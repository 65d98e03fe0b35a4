/* Depth-first search with random choices. The stack holds the way back to the first room. From the room on
 * top, dig into a random closed neighbour and push it; when there is none, pop. A wall is opened only into a
 * closed room, so no loop can form, and a room is popped only when all its neighbours are open, so none is
 * missed. Each of n rooms is pushed once and popped once: 2n steps. Digging on for as long as possible gives
 * long, winding corridors with few branches. */
#include "base/array.h"
#include "maze/carve.h"

static bool begin(Carver *carver)
{
    carver->pending = array_new(room_count(carver), sizeof *carver->pending);
    return carver->pending != NULL;
}

static CarveStep dig(Carver *carver, CarveStepKind kind, int32_t from, int32_t to)
{
    carver->pending[carver->pending_count++] = to;
    return room_open(carver, kind, from, to);
}

static CarveStep retreat(Carver *carver)
{
    const int32_t room = carver->pending[--carver->pending_count];
    const int32_t before = carver->pending_count > 0 ? carver->pending[carver->pending_count - 1] : room;
    return room_step(carver, CARVE_RETREATED, room, before);
}

static CarveStep start(Carver *carver)
{
    const int32_t first = room_pick_any(carver);
    return dig(carver, CARVE_STARTED, first, first);
}

static bool advance(Carver *carver, CarveStep *step)
{
    if (carver->pending_count == 0) {
        return false;
    }
    const int32_t room = carver->pending[carver->pending_count - 1];
    const int32_t next = room_pick_neighbour(carver, room, TILE_WALL);
    *step = next == NO_ROOM ? retreat(carver) : dig(carver, CARVE_JOINED, room, next);
    return true;
}

const CarveMethod BACKTRACKER_METHOD = {"backtracker", begin, start, advance};
