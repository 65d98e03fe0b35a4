#include "app/turn_keys.h"

void turn_keys_press(TurnKeys *keys, Command command, Time now)
{
    keys->repeats = true;
    keys->held = command;
    keys->repeat_at = now + TURN_REPEAT_DELAY_MS;
}

void turn_keys_release(TurnKeys *keys, Command command)
{
    keys->repeats = keys->repeats && keys->held != command;
}

bool turn_keys_take_repeat(TurnKeys *keys, Time now)
{
    if (!keys->repeats || now < keys->repeat_at) {
        return false;
    }
    keys->repeat_at = now + TURN_REPEAT_MS;
    return true;
}
