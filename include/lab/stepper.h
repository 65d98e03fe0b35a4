/* A demo that can be stepped forwards and backwards.
 *
 * No algorithm runs backwards, so going back restores a snapshot and runs on from there. There are three: the
 * start, and the two latest of those taken at even intervals. Each holds at most 10 bytes a square, so
 * stepping back costs at most 30 MiB on the largest maze, however long the demo runs. */
#ifndef MAZEBOUND_LAB_STEPPER_H
#define MAZEBOUND_LAB_STEPPER_H

#include "lab/demo.h"

enum { SNAPSHOTS = 3 };

typedef struct {
    bool taken;
    Demo demo;
    uint8_t *bytes;
} Snapshot;

/* It must not move once begun. */
typedef struct {
    Demo demo;
    Snapshot snapshots[SNAPSHOTS];
    size_t snapshot_size;
    int64_t interval;
    int64_t target;
} Stepper;

/* False when memory runs out, leaving nothing to free. */
bool stepper_begin(Stepper *stepper, const DemoSpec *spec);
void stepper_free(Stepper *stepper);

/* Sets the step to run to; INT64_MAX is the end. */
void stepper_aim(Stepper *stepper, int64_t step);

/* Takes at most so many steps towards it, and returns whether it is there. */
bool stepper_run(Stepper *stepper, int32_t steps);

static inline bool stepper_is_running(const Stepper *stepper)
{
    return stepper->demo.steps != stepper->target;
}

#endif
