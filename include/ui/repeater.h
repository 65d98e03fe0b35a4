/* Says when a held key or button repeats. Of several that are held, it follows the newest. */
#ifndef MAZEBOUND_UI_REPEATER_H
#define MAZEBOUND_UI_REPEATER_H

#include "ui/input.h"

typedef struct {
    Time delay;    /* before the first repeat */
    Time interval; /* between the others */
} RepeatPace;

/* All zeroes is idle. */
typedef struct {
    bool repeats;
    Command held;
    Time due;
    Time interval;
} Repeater;

void repeater_press(Repeater *repeater, Command command, RepeatPace pace, Time now);
void repeater_release(Repeater *repeater, Command command);

/* Nothing repeats until the next press. */
void repeater_stop(Repeater *repeater);

/* Whether the held command repeats now. A slow frame never makes up for lost repeats. */
bool repeater_take(Repeater *repeater, Time now);

#endif
