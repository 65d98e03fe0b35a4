/* Turns presses and holds into steps, with the feel of the game:
 *
 * - A tap is exactly one step, and quick taps queue up.
 * - A held key waits a moment before it repeats, and longer where play is in turns.
 * - Of two held keys the newer is taken as soon as there is an opening, so corners need no timing.
 * - A run follows the corridor to the next junction or piece. */
#ifndef MAZEBOUND_APP_STEERING_H
#define MAZEBOUND_APP_STEERING_H

#include "engine/level.h"
#include "render/ui.h"

enum { MAX_TAPS = 1024 };

typedef struct {
    Action action;
    bool runs;
} Tap;

typedef struct {
    bool down;
    bool owed; /* its tap met a wall, so it need not wait to repeat */
    int32_t order;
    Time since;
} Hold;

/* All zeroes is idle. */
typedef struct {
    Tap taps[MAX_TAPS]; /* a ring */
    int32_t first_tap;
    int32_t tap_count;
    Hold holds[DIRECTION_COUNT];
    int32_t presses;
    bool in_turns;
    bool run_key_down;
    int32_t run_length; /* 0 when not running */
    Direction heading;
} Steering;

void steering_press(Steering *steering, Direction direction, Time now);
void steering_release(Steering *steering, Direction direction);

/* Queues any action, behind the taps so far. */
void steering_queue(Steering *steering, Action action);

/* The action for the tick at `now`. */
Action steering_next(Steering *steering, const Board *board, const State *state, Time now);

/* Whether any action may still come without another press. */
bool steering_is_busy(const Steering *steering);

#endif
