/* Time as the rules count it. They know no other clock. */
#ifndef MAZEBOUND_ENGINE_CLOCK_H
#define MAZEBOUND_ENGINE_CLOCK_H

#include "base/label.h"

enum {
    TICKS_PER_SECOND = 60,
    STEP_TICKS = 6,  /* the player moves at most one cell in this long */
    TURN_TICKS = 15, /* the human pace of the proofs, and the length of a turn in turn-based play */
    BEAT_TICKS = 30, /* zombies step this often */
};

/* Ticks as minutes and seconds: 1:07. */
Label clock_label(int64_t ticks);

#endif
