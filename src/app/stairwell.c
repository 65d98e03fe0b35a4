#include "app/stairwell.h"

static void make_stairs(void *task)
{
    Stairs *stairs = task;
    bool made = true;
    for (Stair stair = 0; made && stair < STAIR_COUNT; stair++) {
        made = deep_make_landing(&stairs->landings[stair], stairs->seed, stairs->floor, stair);
    }
    stairs->status = made ? STAIRS_READY : STAIRS_FAILED;
}

void stairwell_order(Stairwell *stairwell, uint64_t seed, int32_t floor)
{
    Stairs *stairs = &stairwell->stairs;
    const bool in_hand = stairs->status == STAIRS_COMING || stairs->status == STAIRS_READY;
    if (in_hand && stairs->seed == seed && stairs->floor == floor) {
        return;
    }
    worker_abandon(stairwell->worker);
    *stairs = (Stairs){.seed = seed, .floor = floor};
    stairwell->worker = worker_start(make_stairs, NULL, stairs, sizeof *stairs);
    stairs->status = stairwell->worker != NULL ? STAIRS_COMING : STAIRS_FAILED;
}

StairsStatus stairwell_poll(Stairwell *stairwell)
{
    worker_take(&stairwell->worker, &stairwell->stairs);
    return stairwell->stairs.status;
}

void stairwell_close(Stairwell *stairwell)
{
    worker_abandon(stairwell->worker);
    *stairwell = (Stairwell){0};
}
