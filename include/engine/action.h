/* What goes into a tick, and what comes out. */
#ifndef MAZEBOUND_ENGINE_ACTION_H
#define MAZEBOUND_ENGINE_ACTION_H

#include "base/text.h"
#include "maze/grid.h"

/* clock.c: Time as the rules count it. They know no other clock. */

enum {
    TICKS_PER_SECOND = 60,
    STEP_TICKS = 6,  /* the player moves at most one cell in this long */
    TURN_TICKS = 15, /* the human pace of the proofs, and the length of a turn in turn-based play */
    BEAT_TICKS = 30, /* zombies step this often */
};

/* Ticks as minutes and seconds: 1:07. */
Label clock_label(int64_t ticks);

/* What goes into the engine each tick, and what comes out. */

typedef enum {
    ACTION_NONE,
    ACTION_STEP,
    ACTION_WAIT,
    ACTION_FILL,
    ACTION_CLAIM, /* Descent: that there is no path */
    ACTION_HINT,  /* only counts it, and takes no time */
    ACTION_UNDO,  /* these two only where the level offers them: see history.h */
    ACTION_RESTART,
} ActionKind;

typedef struct {
    ActionKind kind;
    Direction direction; /* of a step */
    Cell cell;           /* of a fill */
} Action;

#define NO_ACTION ((Action){.kind = ACTION_NONE})

/* Where the action leaves a player whom no wall stops. */
static inline Cell cell_after(Cell cell, Action action)
{
    return action.kind == ACTION_STEP ? cell_step(cell, action.direction) : cell;
}

static inline Action action_step(Direction direction)
{
    return (Action){.kind = ACTION_STEP, .direction = direction};
}
static inline Action action_fill(Cell cell)
{
    return (Action){.kind = ACTION_FILL, .cell = cell};
}
static inline Action action_wait(void)
{
    return (Action){.kind = ACTION_WAIT};
}

/* The step to a cell in the same row or column, or a wait if `to` is `from`. */
static inline Action action_towards(Cell from, Cell to)
{
    return cell_equal(from, to) ? action_wait() : action_step(direction_between(from, to));
}

typedef enum {
    EVENT_STEPPED, /* from `from` to `cell` */
    EVENT_BUMPED,  /* from `from` against `cell` */
    EVENT_WAITED,
    EVENT_COIN_TAKEN,
    EVENT_EXIT_SHOWN, /* level 1's exit appeared, or level 4's light reached it */
    EVENT_PAINTED,    /* the region that holds `cell` */
    EVENT_MAP_TAKEN,
    EVENT_NEAR_MISS, /* a zombie stepped onto `cell`, just behind the player */
    EVENT_DOOMED,    /* no order of coins can win any more */
    EVENT_CAUGHT,
    EVENT_LOST, /* in any other way than by a zombie */
    EVENT_WON,
    EVENT_HUNTER_GONE, /* paint covered the one on `cell` */
    EVENT_UNDONE,      /* these two put the player back from `from` on `cell` */
    EVENT_RESTARTED,
    EVENT_HUNTER_WOKE,  /* a night's, which slept on `from` and is now on `cell` */
    EVENT_HUNTER_MOVED, /* likewise, from `from` to `cell` */
    EVENT_KIND_COUNT
} EventKind;

typedef struct {
    EventKind kind;
    Cell cell;
    Cell from;
} Event;

/* The events of one tick: at most one of a kind: a second replaces the first, so the list cannot overflow. */
typedef struct {
    Event items[EVENT_KIND_COUNT];
    int32_t count;
} Events;

static inline void events_add_move(Events *events, EventKind kind, Cell from, Cell to)
{
    int32_t place = 0;
    while (place < events->count && events->items[place].kind != kind) {
        place++;
    }
    events->items[place] = (Event){kind, to, from};
    events->count += place == events->count;
}
static inline void events_add(Events *events, EventKind kind, Cell cell)
{
    events_add_move(events, kind, cell, cell);
}

#endif
