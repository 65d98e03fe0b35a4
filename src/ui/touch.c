/* A finger that stays put is a tap, which is a click. One that travels is a swipe, which is a press of its
 * direction: one press however long the swipe, and another each time that it turns. One that rests after a
 * swipe holds that direction until it turns or lifts. */
#include "ui/input.h"

#include <math.h>

enum { SWIPE_POINTS = 24, REST_MS = 300 };

Command touch_direction(Point sweep)
{
    if (fabsf(sweep.x) > fabsf(sweep.y)) {
        return sweep.x < 0 ? COMMAND_LEFT : COMMAND_RIGHT;
    }
    return sweep.y < 0 ? COMMAND_UP : COMMAND_DOWN;
}

static Input swipe_input(const Touch *touch, InputKind kind)
{
    return (Input){.kind = kind, .command = touch_direction(touch->sweep), .sweep = touch->sweep};
}

static int32_t let_go(Touch *touch, Input inputs[MAX_INPUTS])
{
    const bool held = touch->phase == FINGER_HOLDS;
    inputs[0] = swipe_input(touch, INPUT_RELEASE);
    return held;
}

static int32_t draw_on(Touch *touch, Point point, Input inputs[MAX_INPUTS])
{
    int32_t count = 0;
    if (touch->phase == FINGER_DOWN) {
        inputs[count++] = (Input){.kind = INPUT_CLICK, .command = COMMAND_NONE, .point = touch->anchor};
    }
    inputs[count++] = (Input){.kind = INPUT_DRAG, .command = COMMAND_NONE, .point = point};
    touch->phase = FINGER_DRAWS;
    return count;
}

static int32_t swipe(Touch *touch, Point sweep, Time now, Input inputs[MAX_INPUTS])
{
    touch->moved_at = now;
    /* A slanting swipe wavers between two directions, so a turn must be more than half a right angle. */
    const float along = sweep.x * touch->sweep.x + sweep.y * touch->sweep.y;
    const float across = sweep.x * touch->sweep.y - sweep.y * touch->sweep.x;
    const bool turns = along < fabsf(across) && touch_direction(sweep) != touch_direction(touch->sweep);
    if (touch->phase != FINGER_DOWN && !turns) {
        return 0;
    }
    int32_t count = let_go(touch, inputs);
    touch->phase = FINGER_SWIPED;
    touch->sweep = sweep;
    inputs[count++] = swipe_input(touch, INPUT_PRESS);
    inputs[count++] = swipe_input(touch, INPUT_RELEASE);
    return count;
}

int32_t touch_inputs(Touch *touch, const Finger *finger, bool draws, Time now, Input inputs[MAX_INPUTS])
{
    if (finger->type == SDL_FINGERDOWN) { /* the newest finger takes over */
        const int32_t count = let_go(touch, inputs);
        *touch = (Touch){touch->in_use, touch->runs, FINGER_DOWN, finger->id, .anchor = finger->point};
        return count;
    }
    if (touch->phase == FINGER_UP || finger->id != touch->finger) {
        return 0;
    }
    const Point sweep = {finger->point.x - touch->anchor.x, finger->point.y - touch->anchor.y};
    const bool travels = hypotf(sweep.x, sweep.y) >= SWIPE_POINTS * finger->pixels_per_point;
    const bool lifts = finger->type == SDL_FINGERUP;
    int32_t count = 0;
    if (draws && (travels || touch->phase == FINGER_DRAWS)) {
        count = draw_on(touch, finger->point, inputs);
    } else if (travels && (!lifts || touch->phase == FINGER_DOWN)) {
        count = swipe(touch, sweep, now, inputs);
        touch->anchor = finger->point;
    } else if (lifts && touch->phase == FINGER_DOWN) {
        inputs[count++] = (Input){.kind = INPUT_CLICK, .command = COMMAND_NONE, .point = touch->anchor};
    } else if (lifts) {
        count = let_go(touch, inputs);
    }
    touch->phase = lifts ? FINGER_UP : touch->phase;
    touch->in_use = touch->in_use || count > 0;
    return count;
}

Time touch_hold_due(const Touch *touch)
{
    return touch->phase == FINGER_SWIPED ? touch->moved_at + REST_MS : HUGE_VAL;
}

bool touch_take_hold(Touch *touch, Time now, Input *input)
{
    const bool is_due = now >= touch_hold_due(touch);
    if (is_due) {
        touch->phase = FINGER_HOLDS;
        *input = swipe_input(touch, INPUT_HOLD);
    }
    return is_due;
}

const char *touch_label(Command command)
{
    static const char *const LABELS[COMMAND_COUNT] = {
        [COMMAND_LEFT] = "←",     [COMMAND_UP] = "↑",   [COMMAND_RIGHT] = "→",   [COMMAND_DOWN] = "↓",
        [COMMAND_PREVIOUS] = "«", [COMMAND_NEXT] = "»", [COMMAND_CONFIRM] = "OK"};
    return command < COMMAND_COUNT ? LABELS[command] : NULL;
}
