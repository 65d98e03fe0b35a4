#include "lab/reel.h"

#include <string.h>

#include "base/array.h"

/* A snapshot costs about as much as a step for each square, so they are taken no more often than that. */
enum { SHORTEST_INTERVAL = 1 << 12 };

typedef enum { ONLY_MEASURE, SAVE, RESTORE } Transfer;

static size_t transfer(const Demo *demo, uint8_t *bytes, Transfer way)
{
    DemoPart parts[MAX_DEMO_PARTS] = {{0}};
    demo_info(demo->spec.kind)->method->list_parts(demo, parts);
    size_t size = 0;
    for (int32_t i = 0; i < MAX_DEMO_PARTS; i++) {
        if (parts[i].bytes == NULL) {
            continue;
        }
        if (way == SAVE) {
            memcpy(bytes + size, parts[i].bytes, parts[i].size);
        } else if (way == RESTORE) {
            memcpy(parts[i].bytes, bytes + size, parts[i].size);
        }
        size += parts[i].size;
    }
    return size;
}

static void take_snapshot(Reel *reel, Snapshot *snapshot)
{
    snapshot->taken = true;
    snapshot->demo = reel->demo;
    transfer(&reel->demo, snapshot->bytes, SAVE);
}

bool reel_begin(Reel *reel, const DemoSpec *spec)
{
    *reel = (Reel){.interval = max_int(grid_area(&spec->maze->grid) / 4, SHORTEST_INTERVAL)};
    if (!demo_begin(&reel->demo, spec)) {
        return false;
    }
    reel->snapshot_size = transfer(&reel->demo, NULL, ONLY_MEASURE);
    for (int32_t i = 0; i < SNAPSHOTS; i++) {
        reel->snapshots[i].bytes = array_new(1, reel->snapshot_size);
        if (reel->snapshots[i].bytes == NULL) {
            reel_free(reel);
            return false;
        }
    }
    take_snapshot(reel, &reel->snapshots[0]);
    return true;
}

void reel_free(Reel *reel)
{
    demo_free(&reel->demo);
    for (int32_t i = 0; i < SNAPSHOTS; i++) {
        free(reel->snapshots[i].bytes);
    }
}

void reel_aim(Reel *reel, int64_t step)
{
    reel->target = step < 0 ? 0 : step;
    if (reel->target >= reel->demo.steps) {
        reel->target = reel->demo.finished ? reel->demo.steps : reel->target;
        return;
    }
    const Snapshot *best = &reel->snapshots[0];
    for (int32_t i = 1; i < SNAPSHOTS; i++) {
        const Snapshot *snapshot = &reel->snapshots[i];
        best =
            snapshot->taken && snapshot->demo.steps <= reel->target && snapshot->demo.steps > best->demo.steps
                ? snapshot
                : best;
    }
    reel->demo = best->demo;
    transfer(&reel->demo, best->bytes, RESTORE);
}

bool reel_wind(Reel *reel, int32_t steps)
{
    Demo *demo = &reel->demo;
    int64_t next_snapshot = (demo->steps / reel->interval + 1) * reel->interval;
    for (int32_t i = 0; i < steps && demo->steps < reel->target && demo_step(demo); i++) {
        if (demo->steps == next_snapshot) {
            take_snapshot(reel, &reel->snapshots[1 + demo->steps / reel->interval % 2]);
            next_snapshot += reel->interval;
        }
    }
    reel->target = demo->finished ? demo->steps : reel->target;
    return !reel_is_winding(reel);
}
