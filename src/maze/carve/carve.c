#include "maze/carve.h"

static const CarveMethod *const METHODS[CARVE_ALGORITHM_COUNT] = {
    [CARVE_BACKTRACKER] = &BACKTRACKER_METHOD,
    [CARVE_KRUSKAL] = &KRUSKAL_METHOD,
    [CARVE_PRIM] = &PRIM_METHOD,
    [CARVE_WILSON] = &WILSON_METHOD,
};

const char *carve_algorithm_name(CarveAlgorithm algorithm)
{
    return METHODS[algorithm]->name;
}

static RoomAxis lay_out_rooms(int32_t squares, bool border, Random *random)
{
    const int32_t inside = border ? squares - 2 : squares;
    RoomAxis axis = {.rooms = (inside + 1) / 2, .first = border ? 1 : 0};
    const bool stretches = inside % 2 == 0 && axis.rooms > 1;
    axis.stretched = stretches ? random_between(random, 1, axis.rooms - 1) : axis.rooms;
    return axis;
}

bool carve_begin(Carver *carver, const CarveSpec *spec)
{
    *carver = (Carver){.spec = *spec, .random = {spec->seed}};
    carver->down = lay_out_rooms(spec->rows, spec->border, &carver->random);
    carver->across = lay_out_rooms(spec->columns, spec->border, &carver->random);
    if (!grid_create(&carver->grid, spec->rows, spec->columns, TILE_WALL) ||
        !METHODS[spec->algorithm]->begin(carver)) {
        carve_free(carver);
        return false;
    }
    return true;
}

static bool wall_stands(const Carver *carver, int32_t room, int32_t behind)
{
    const Cell square = room_square(carver, room);
    return !grid_is_floor(&carver->grid,
                          cell_step(square, direction_between(square, room_square(carver, behind))));
}

/* Once the tree is done, every wall still standing between two rooms would close a loop. */
static bool open_a_loop(Carver *carver, CarveStep *step)
{
    while (carver->spec.loop_permille > 0 && carver->next_loop_wall < 2 * room_count(carver)) {
        const int32_t wall = carver->next_loop_wall++;
        const int32_t room = room_before_wall(wall);
        const int32_t behind = room_behind_wall(carver, wall);
        if (behind != NO_ROOM && wall_stands(carver, room, behind) &&
            random_chance(&carver->random, carver->spec.loop_permille)) {
            *step = room_open(carver, CARVE_LOOPED, room, behind);
            return true;
        }
    }
    return false;
}

bool carve_step(Carver *carver, CarveStep *step)
{
    const CarveMethod *method = METHODS[carver->spec.algorithm];
    if (!carver->started && method->start != NULL) {
        carver->started = true;
        *step = method->start(carver);
        return true;
    }
    carver->tree_done = carver->tree_done || !method->step(carver, step);
    return !carver->tree_done || open_a_loop(carver, step);
}

void carve_free(Carver *carver)
{
    grid_free(&carver->grid);
    union_find_free(&carver->sets);
    free(carver->pending);
    free(carver->is_pending);
    *carver = (Carver){0};
}

bool carve_maze(Grid *grid, const CarveSpec *spec)
{
    *grid = (Grid){0};
    Carver carver;
    if (!carve_begin(&carver, spec)) {
        return false;
    }
    CarveStep step;
    while (carve_step(&carver, &step)) {
    }
    *grid = carver.grid;
    carver.grid = (Grid){0};
    carve_free(&carver);
    return true;
}
