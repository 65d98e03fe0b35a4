#include "maze/carve.h"

#include "base/array.h"

CarveStep room_open(Carver *carver, CarveStepKind kind, int32_t from, int32_t to)
{
    const CarveStep step = room_step(carver, kind, from, to);
    const Direction direction = direction_between(step.from, step.to);
    for (Cell cell = step.from; !cell_equal(cell, step.to); cell = cell_step(cell, direction)) {
        grid_set(&carver->grid, cell, TILE_FLOOR);
    }
    grid_set(&carver->grid, step.to, TILE_FLOOR);
    return step;
}

bool pending_rooms_create(Carver *carver)
{
    carver->pending = array_new(room_count(carver), sizeof *carver->pending);
    carver->is_pending = array_new(room_count(carver), sizeof *carver->is_pending);
    return carver->pending != NULL && carver->is_pending != NULL;
}

void pending_rooms_add(Carver *carver, int32_t room)
{
    carver->pending[carver->pending_count++] = room;
    carver->is_pending[room] = true;
}

int32_t pending_rooms_take(Carver *carver, int32_t position)
{
    const int32_t room = carver->pending[position];
    carver->pending[position] = carver->pending[--carver->pending_count];
    carver->is_pending[room] = false;
    return room;
}

int32_t room_pick_any(Carver *carver)
{
    return random_below(&carver->random, room_count(carver));
}

int32_t room_pick_neighbour(Carver *carver, int32_t room, Tile tile)
{
    int32_t choices[DIRECTION_COUNT];
    int32_t count = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const int32_t next = room_beside(carver, room, direction);
        if (next != NO_ROOM && grid_tile(&carver->grid, room_square(carver, next)) == tile) {
            choices[count++] = next;
        }
    }
    return count == 0 ? NO_ROOM : choices[random_below(&carver->random, count)];
}
