#include "ui/input.h"

void repeater_press(Repeater *repeater, Command command, RepeatPace pace, Time now)
{
    *repeater =
        (Repeater){.repeats = true, .held = command, .due = now + pace.delay, .interval = pace.interval};
}

void repeater_release(Repeater *repeater, Command command)
{
    if (command == repeater->held) {
        repeater_stop(repeater);
    }
}

void repeater_stop(Repeater *repeater)
{
    repeater->repeats = false;
}

bool repeater_take(Repeater *repeater, Time now)
{
    if (!repeater->repeats || now < repeater->due) {
        return false;
    }
    repeater->due = now + repeater->interval;
    return true;
}
