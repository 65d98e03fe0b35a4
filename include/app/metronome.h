/* The fixed timestep: turns the time that frames take into whole ticks. */
#ifndef MAZEBOUND_APP_METRONOME_H
#define MAZEBOUND_APP_METRONOME_H

#include "render/ui.h"

typedef struct {
    Time last;
    Time owed; /* passed, but not yet ticked; below 0 after a tick was taken early */
    Time tick_ms;
} Metronome;

/* `percent` is the speed: 100 for 60 ticks a second. */
void metronome_start(Metronome *metronome, Time now, int32_t percent);

/* A long gap, as after a suspend, counts as a short one, so that the zombies never fast-forward. */
void metronome_advance(Metronome *metronome, Time now);

/* Takes a tick that is due, and tells when it began. If `eager`, the tick under way is taken early and paid
 * for later: a key then shows in the very next frame, and the speed stays the same. */
bool metronome_take(Metronome *metronome, bool eager, Time *began);

/* How long the loop may sleep if nothing happens before so many more ticks. */
Time metronome_sleep(const Metronome *metronome, int32_t ticks);

#endif
