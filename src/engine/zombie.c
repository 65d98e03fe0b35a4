#include "engine/board.h"

#include "base/array.h"

static const Cell AROUND[] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}, {-1, -1}, {-1, 1}, {1, 1}, {1, -1}};

static Cell choose_next(const Grid *grid, Gait gait, uint64_t seed, int32_t beat, const Zombie *zombie)
{
    const bool patrols = gait == GAIT_PATROL;
    Cell choices[COUNT_OF(AROUND)];
    int32_t count = 0;
    for (int32_t i = 0; i < (patrols ? DIRECTION_COUNT : COUNT_OF(AROUND)); i++) {
        const Cell next = {zombie->cell.row + AROUND[i].row, zombie->cell.column + AROUND[i].column};
        if (grid_is_floor(grid, next) && !(patrols && cell_equal(next, zombie->from))) {
            choices[count++] = next;
        }
    }
    if (count == 0) {
        return zombie->from; /* back out of a dead end; for one that is boxed in, this is where it stands */
    }
    Random random = {random_mix(seed, (uint64_t)beat)};
    return choices[random_below(&random, count)];
}

Zombie zombie_wake(const Grid *grid, Gait gait, const ZombieStart *start)
{
    Zombie zombie = {start->cell, start->cell, start->cell};
    zombie.next = choose_next(grid, gait, start->seed, 0, &zombie);
    return zombie;
}

void zombie_step(const Grid *grid, Gait gait, const ZombieStart *start, int32_t beat, Zombie *zombie)
{
    zombie->from = zombie->cell;
    zombie->cell = zombie->next;
    zombie->next = choose_next(grid, gait, start->seed, beat, zombie);
}
