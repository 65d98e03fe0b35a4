/* Backtracking: dig on into a random unvisited room, and retreat along a stack when there is none. */
#include "base/array.h"
#include "maze/carve_rooms.h"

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

static bool advance(Carver *carver, CarveStep *step)
{
    if (!carver->started) {
        const int32_t first = random_below(&carver->random, room_count(carver));
        *step = dig(carver, CARVE_STARTED, first, first);
        return true;
    }
    if (carver->pending_count == 0) {
        return false;
    }
    const int32_t room = carver->pending[carver->pending_count - 1];
    const int32_t next = room_pick_neighbour(carver, room, TILE_WALL);
    *step = next == NO_ROOM ? retreat(carver) : dig(carver, CARVE_JOINED, room, next);
    return true;
}

const CarveMethod BACKTRACKER_METHOD = {"backtracker", begin, advance};
