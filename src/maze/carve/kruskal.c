/* Kruskal's algorithm. Every room begins as a set of its own, a set being rooms that have paths between them.
 * Try the walls in random order: open one that parts two sets, which merges them, and leave one inside a set,
 * where it would close a loop. After n - 1 merges the n rooms are one tree. The shuffle does the work of
 * giving each wall a random weight and sorting. There are fewer than 2n walls, and union-find answers for
 * each in nearly constant time. */
#include "base/array.h"
#include "maze/carve.h"

static bool begin(Carver *carver)
{
    const int32_t rooms = room_count(carver);
    carver->pending = array_new(2 * rooms, sizeof *carver->pending);
    if (carver->pending == NULL || !union_find_create(&carver->sets, rooms)) {
        return false;
    }
    for (int32_t room = 0; room < rooms; room++) {
        grid_set(&carver->grid, room_square(carver, room), TILE_FLOOR);
    }
    for (int32_t wall = 0; wall < 2 * rooms; wall++) {
        if (room_behind_wall(carver, wall) != NO_ROOM) {
            carver->pending[carver->pending_count++] = wall;
        }
    }
    random_shuffle(&carver->random, carver->pending, carver->pending_count);
    return true;
}

static bool advance(Carver *carver, CarveStep *step)
{
    if (carver->sets.set_count == 1) {
        return false;
    }
    /* A wall is left to try: every wall tried lies inside one set, so those between sets are still here. */
    const int32_t wall = carver->pending[--carver->pending_count];
    const int32_t room = room_before_wall(wall);
    const int32_t behind = room_behind_wall(carver, wall);
    *step = union_find_join(&carver->sets, room, behind) ? room_open(carver, CARVE_JOINED, room, behind)
                                                         : room_step(carver, CARVE_REFUSED, room, behind);
    return true;
}

const CarveMethod KRUSKAL_METHOD = {"kruskal", begin, NULL, advance};
