#include "lab/demos/lecture.h"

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

static void take_snapshot(Stepper *stepper, Snapshot *snapshot)
{
    snapshot->taken = true;
    snapshot->demo = stepper->demo;
    transfer(&stepper->demo, snapshot->bytes, SAVE);
}

bool stepper_begin(Stepper *stepper, const DemoSpec *spec)
{
    *stepper = (Stepper){.interval = max_int(grid_area(&spec->maze->grid) / 4, SHORTEST_INTERVAL)};
    if (!demo_begin(&stepper->demo, spec)) {
        return false;
    }
    stepper->snapshot_size = transfer(&stepper->demo, NULL, ONLY_MEASURE);
    for (int32_t i = 0; i < SNAPSHOTS; i++) {
        stepper->snapshots[i].bytes = array_new(1, stepper->snapshot_size);
        if (stepper->snapshots[i].bytes == NULL) {
            stepper_free(stepper);
            return false;
        }
    }
    take_snapshot(stepper, &stepper->snapshots[0]);
    return true;
}

void stepper_free(Stepper *stepper)
{
    demo_free(&stepper->demo);
    for (int32_t i = 0; i < SNAPSHOTS; i++) {
        free(stepper->snapshots[i].bytes);
    }
}

void stepper_aim(Stepper *stepper, int64_t step)
{
    stepper->target = step < 0 ? 0 : step;
    if (stepper->target >= stepper->demo.steps) {
        stepper->target = stepper->demo.finished ? stepper->demo.steps : stepper->target;
        return;
    }
    const Snapshot *best = &stepper->snapshots[0];
    for (int32_t i = 1; i < SNAPSHOTS; i++) {
        const Snapshot *snapshot = &stepper->snapshots[i];
        best = snapshot->taken && snapshot->demo.steps <= stepper->target &&
                       snapshot->demo.steps > best->demo.steps
                   ? snapshot
                   : best;
    }
    stepper->demo = best->demo;
    transfer(&stepper->demo, best->bytes, RESTORE);
}

bool stepper_run(Stepper *stepper, int32_t steps)
{
    Demo *demo = &stepper->demo;
    int64_t next_snapshot = (demo->steps / stepper->interval + 1) * stepper->interval;
    for (int32_t i = 0; i < steps && demo->steps < stepper->target && demo_step(demo); i++) {
        if (demo->steps == next_snapshot) {
            take_snapshot(stepper, &stepper->snapshots[1 + demo->steps / stepper->interval % 2]);
            next_snapshot += stepper->interval;
        }
    }
    stepper->target = demo->finished ? demo->steps : stepper->target;
    return !stepper_is_running(stepper);
}
