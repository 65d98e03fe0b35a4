#include "maze/carve_rooms.h"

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
