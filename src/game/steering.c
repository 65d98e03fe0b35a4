#include "game/play.h"

#include "engine/chase.h"

enum { REPEAT_DELAY_MS = 150 };

static void push_tap(Steering *steering, Tap tap)
{
    if (steering->tap_count < MAX_TAPS) {
        steering->taps[(steering->first_tap + steering->tap_count++) % MAX_TAPS] = tap;
    }
}

static Tap pop_tap(Steering *steering)
{
    const Tap tap = steering->taps[steering->first_tap];
    steering->first_tap = (steering->first_tap + 1) % MAX_TAPS;
    steering->tap_count--;
    return tap;
}

void steering_press(Steering *steering, Direction direction, Time now)
{
    push_tap(steering, (Tap){action_step(direction), steering->run_key_down});
    steering->holds[direction] = (Hold){.down = true, .order = ++steering->presses, .since = now};
}

void steering_hold(Steering *steering, Direction direction)
{
    steering->holds[direction] = (Hold){.down = true, .order = ++steering->presses, .since = LONG_AGO};
}

void steering_release(Steering *steering, Direction direction)
{
    steering->holds[direction].down = false;
}

void steering_queue(Steering *steering, Action action)
{
    push_tap(steering, (Tap){action, false});
}

bool steering_is_busy(const Steering *steering)
{
    bool held = false;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        held = held || steering->holds[direction].down;
    }
    return held || steering->tap_count > 0 || steering->run_length > 0;
}

static bool is_blocked(const Board *board, const State *state, Action action)
{
    return level_check(board, state, action) == VERDICT_BLOCKED;
}

/* Only a fresh press may walk into a loss that the screen foresees. */
static bool is_fatal(const Board *board, const State *state, Action action)
{
    return board_is_hunted(board) && outcome_is_loss(chase_preview(board, state, action).outcome);
}

static Action held_step(Steering *steering, const Board *board, const State *state, Time now)
{
    Hold *newest = NULL;
    Action step = NO_ACTION;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        Hold *hold = &steering->holds[direction];
        if (hold->down && !is_blocked(board, state, action_step(direction)) &&
            (newest == NULL || hold->order > newest->order)) {
            newest = hold;
            step = action_step(direction);
        }
    }
    const Time delay = steering->in_turns ? TURN_REPEAT_DELAY_MS : REPEAT_DELAY_MS;
    if (newest == NULL || (!newest->owed && now - newest->since < delay) || is_fatal(board, state, step)) {
        return NO_ACTION;
    }
    newest->owed = false;
    return step;
}

static Action run_step(Steering *steering, const Board *board, const State *state)
{
    if (!walk_run_on(board, state, &steering->heading) ||
        is_fatal(board, state, action_step(steering->heading))) {
        steering->run_length = 0;
        return NO_ACTION;
    }
    /* The key that began the run must not carry the player past the junction where it ends. */
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        steering_release(steering, direction);
    }
    steering->run_length++;
    return action_step(steering->heading);
}

static Action tapped_step(Steering *steering, const Board *board, const State *state, Time now)
{
    const Tap tap = pop_tap(steering);
    steering->run_length = 0;
    if (is_blocked(board, state, tap.action)) {
        /* Turning early for a corner is no bump, so long as another key carries the player on. */
        const Action carried = held_step(steering, board, state, now);
        /* In turns, a bump is all that its press gives. */
        steering->holds[tap.action.direction].owed = !steering->in_turns || carried.kind != ACTION_NONE;
        return carried.kind != ACTION_NONE ? carried : tap.action;
    }
    if (tap.runs && is_fatal(board, state, tap.action)) {
        return NO_ACTION;
    }
    steering->run_length = tap.runs;
    steering->heading = tap.action.direction;
    return tap.action;
}

/* Another run waits its turn, and so does a step that is not open yet. Anything else stops the run. */
static bool tap_interrupts_run(const Steering *steering, const Board *board, const State *state)
{
    const Tap *tap = &steering->taps[steering->first_tap];
    return steering->tap_count > 0 && !tap->runs && !is_blocked(board, state, tap->action);
}

Action steering_next(Steering *steering, const Board *board, const State *state, Time now)
{
    if (state->rest > 0 || state->outcome != OUTCOME_PLAYING) {
        return NO_ACTION;
    }
    if (steering->run_length > 0 && !tap_interrupts_run(steering, board, state)) {
        const Action step = run_step(steering, board, state);
        if (step.kind != ACTION_NONE) {
            return step;
        }
    }
    return steering->tap_count > 0 ? tapped_step(steering, board, state, now)
                                   : held_step(steering, board, state, now);
}
