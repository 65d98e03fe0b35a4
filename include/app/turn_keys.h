/* The keys of a level that has no clock. A press is played at once, so this only has to remember which key is
 * held, and say when it repeats. */
#ifndef MAZEBOUND_APP_TURN_KEYS_H
#define MAZEBOUND_APP_TURN_KEYS_H

#include "formats/settings.h"
#include "render/ui.h"

/* Wherever play is in turns, with a clock or without, a press shorter than the delay is one turn. */
enum { TURN_REPEAT_DELAY_MS = 300, TURN_REPEAT_MS = 130 };

/* All zeroes is idle. */
typedef struct {
    bool repeats;
    Command held; /* of several, the newest */
    Time repeat_at;
    bool previews; /* the key that turns a step into a preview is down */
} TurnKeys;

void turn_keys_press(TurnKeys *keys, Command command, Time now);
void turn_keys_release(TurnKeys *keys, Command command);

/* Whether the held key repeats now. A slow frame never makes up for lost repeats. */
bool turn_keys_take_repeat(TurnKeys *keys, Time now);

#endif
