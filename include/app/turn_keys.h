/* The keys of a level that has no clock. A press is played at once, so only what is held is remembered. */
#ifndef MAZEBOUND_APP_TURN_KEYS_H
#define MAZEBOUND_APP_TURN_KEYS_H

#include "ui/repeater.h"

/* Wherever play is in turns, with a clock or without, a press shorter than the delay is one turn. */
enum { TURN_REPEAT_DELAY_MS = 300, TURN_REPEAT_MS = 130 };

/* All zeroes is idle. */
typedef struct {
    Repeater repeater;
    bool previews; /* the key that turns a step into a preview is down */
} TurnKeys;

#endif
