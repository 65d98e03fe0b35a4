/* A demo that can be wound both ways.
 *
 * No algorithm runs backwards, so going back restores a snapshot and runs on from there. There are three: the
 * start, and the two latest of those taken at even intervals. Each holds at most 10 bytes a square, so
 * stepping back costs at most 30 MiB on the largest maze, however long the demo runs. */
#ifndef MAZEBOUND_LAB_REEL_H
#define MAZEBOUND_LAB_REEL_H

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
} Reel;

/* False when memory runs out, leaving nothing to free. */
bool reel_begin(Reel *reel, const DemoSpec *spec);
void reel_free(Reel *reel);

/* Sets the step to wind to; INT64_MAX is the end. */
void reel_aim(Reel *reel, int64_t step);

/* Takes at most so many steps towards it, and returns whether it is there. */
bool reel_wind(Reel *reel, int32_t steps);

static inline bool reel_is_winding(const Reel *reel)
{
    return reel->demo.steps != reel->target;
}

#endif
