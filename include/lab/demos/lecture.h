/* Stepping through demos, forwards and back. */
#ifndef MAZEBOUND_LAB_DEMOS_LECTURE_H
#define MAZEBOUND_LAB_DEMOS_LECTURE_H

#include "lab/demos/demo.h"

/* stepper.c: A demo that can be stepped forwards and backwards.
 *
 * No algorithm runs backwards, so going back restores a snapshot and runs on from there. There are three: the
 * start, and the two latest of those taken at even intervals. Each holds at most 10 bytes a square, so
 * stepping back costs at most 30 MiB on the largest maze, however long the demo runs. */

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

/* lecture.c: One demo, or two on the same maze that step together. One that ends first waits for the other.
 */

enum { MAX_PANES = 2, MAX_TOTALS = 5 };

typedef struct {
    Stepper *stepper; /* on the heap, since it must not move */
    Picture picture;
    Commentary commentary;
    int64_t painted; /* the step that those two are of, or -1 */
} Pane;

/* All zeroes is a lecture without panes. */
typedef struct {
    Pane panes[MAX_PANES];
    int32_t count;
    int64_t target; /* the step to run to; INT64_MAX is the end */
} Lecture;

/* Begins a demo in a pane, or in a new one if `side` is `count`, and aims it where the others are aimed. When
 * memory runs out it is false, and nothing has changed. */
bool lecture_put(Lecture *lecture, int32_t side, const DemoSpec *spec);

/* Frees all panes but the first `count`. */
void lecture_keep(Lecture *lecture, int32_t count);
void lecture_swap(Lecture *lecture);

void lecture_aim(Lecture *lecture, int64_t step);

/* Takes at most so many steps in each pane, and returns whether all are where they were aimed. */
bool lecture_run(Lecture *lecture, int32_t steps);
bool lecture_is_running(const Lecture *lecture);
bool lecture_is_finished(const Lecture *lecture);

/* The step of the pane that has come furthest. */
int64_t lecture_step(const Lecture *lecture);

/* Brings the pictures and commentaries up to date. */
void lecture_paint(Lecture *lecture);

typedef struct {
    const char *name;
    int64_t values[MAX_PANES]; /* below 0 for "none" */
} Total;

/* Of two painted solvers: their steps, the three gauges that all solvers have, and where the maze has costs,
 * those of their paths. Returns how many that makes. */
int32_t lecture_totals(const Lecture *lecture, Total totals[MAX_TOTALS]);

static inline const DemoInfo *pane_info(const Pane *pane)
{
    return demo_info(pane->stepper->demo.spec.kind);
}

#endif
