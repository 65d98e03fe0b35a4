/* A moment of a lecture, prepared on the command line with --demo and --step. */
#ifndef MAZEBOUND_APP_LAB_CUE_H
#define MAZEBOUND_APP_LAB_CUE_H

#include "base/failure.h"
#include "lab/lecture.h"

typedef struct Screen Screen;

/* All zeroes is no moment. */
typedef struct {
    DemoKind kinds[MAX_PANES];
    int32_t count;
    bool has_step;
    int64_t step;
} Cue;

/* Readers of flags, whose target is a Cue. */
bool cue_read_demos(const char *text, void *target, Failure *failure);
bool cue_read_step(const char *text, void *target, Failure *failure);

/* Shows it over the Lab's first screen. It takes at most CUE_STEPS here; the screen takes the rest, where
 * they can be cancelled. */
enum { CUE_STEPS = 20000000 };
bool cue_open(Screen *screen, const Cue *cue, Failure *failure);

#endif
