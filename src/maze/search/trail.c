#include "maze/bfs.h"

#include "base/array.h"

bool trail_create(Trail *trail, const Maze *maze)
{
    *trail = (Trail){maze, array_new(grid_area(&maze->grid), sizeof(Footprint))};
    if (trail->footprints == NULL) {
        return false;
    }
    footprint_at(trail, maze->start)->length = 1;
    for (int32_t i = 0; i < maze->goals.count; i++) {
        footprint_at(trail, maze->goals.cells[i])->is_goal = true;
    }
    return true;
}

void trail_free(Trail *trail)
{
    free(trail->footprints);
    *trail = (Trail){0};
}

void trail_extend(Trail *trail, Cell from, Cell to, int32_t cost)
{
    Footprint *footprint = footprint_at(trail, to);
    footprint->length = (footprint_at(trail, from)->length + (unsigned)cost) % (1U << LENGTH_BITS);
    footprint->came_by = direction_between(from, to) % 4U;
}

bool trail_walk(const Trail *trail, Cell square, CellList *path)
{
    bool fits = cell_list_push(path, square);
    while (fits && !cell_equal(square, trail->maze->start)) {
        const Direction back = direction_opposite((Direction)footprint_at(trail, square)->came_by);
        for (int32_t i = 0; fits && i < maze_stride(trail->maze); i++) {
            square = cell_step(square, back);
            fits = cell_list_push(path, square);
        }
    }
    return fits;
}
