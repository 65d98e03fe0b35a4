#include "game/play.h"

#include <math.h>

#include "engine/action.h"

enum { LONGEST_GAP_MS = 250, LONGEST_SLEEP_MS = 200 };

/* Keeps sums of 1000/60 from falling a hair short of a tick. */
static const Time ROUNDING_MS = 1e-6;

void metronome_start(Metronome *metronome, Time now, int32_t percent)
{
    *metronome = (Metronome){.last = now, .tick_ms = 1000.0 / TICKS_PER_SECOND * 100 / percent};
}

void metronome_advance(Metronome *metronome, Time now)
{
    metronome->owed += fmin(now - metronome->last, LONGEST_GAP_MS);
    metronome->last = now;
}

bool metronome_take(Metronome *metronome, bool eager, Time *began)
{
    if (metronome->owed + ROUNDING_MS < (eager ? 0 : metronome->tick_ms)) {
        return false;
    }
    *began = metronome->last - fmax(metronome->owed, metronome->tick_ms);
    metronome->owed -= metronome->tick_ms;
    return true;
}

Time metronome_sleep(const Metronome *metronome, int32_t ticks)
{
    return fmin(ticks * metronome->tick_ms - metronome->owed, LONGEST_SLEEP_MS);
}
