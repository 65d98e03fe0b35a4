/* Hunters, and how they move, in a puzzle and in a night alike. That is inline because solving is mostly
 * this. */
#ifndef MAZEBOUND_ENGINE_HUNTER_H
#define MAZEBOUND_ENGINE_HUNTER_H

#include <stddef.h>

#include "engine/action.h"

typedef enum { HUNTER_ZOMBIE, HUNTER_RUNNER, HUNTER_KIND_COUNT } HunterKind;
#define HUNTER_LETTERS "ZR"

typedef struct {
    HunterKind kind;
    Cell cell;
} Hunter;

enum { RUNNER_STEPS = 2 };

/* The first four are in the order of Direction. */
typedef enum { MOVE_LEFT, MOVE_UP, MOVE_RIGHT, MOVE_DOWN, MOVE_WAIT, MOVE_COUNT } Move;
#define MOVE_LETTERS "LURDW"

static inline Action move_action(Move move)
{
    return move == MOVE_WAIT ? action_wait() : action_step((Direction)move);
}

/* Of a step or a wait. */
static inline Move action_move(Action action)
{
    return action.kind == ACTION_WAIT ? MOVE_WAIT : (Move)action.direction;
}

/* A cell's number on a board with a rim of wall, so that no step needs a test for the edge. */
typedef uint16_t Spot;

enum { GROUND_WALL = 1 << 16 };

typedef struct {
    const uint32_t *ground; /* by Spot, with a rim of wall */
    uint32_t closed;        /* the bits of the ground that stop a hunter */
    int32_t columns;
} HuntField;

static inline int32_t sign_of(int32_t difference)
{
    return (difference > 0) - (difference < 0);
}

/* The first open step towards the player, or `from` itself. */
static inline Spot hunter_step(HuntField field, Spot from, Spot player, bool may_slant)
{
    const uint32_t *here = &field.ground[from];
    const int32_t across = sign_of(player % field.columns - from % field.columns);
    const int32_t upright = sign_of(player / field.columns - from / field.columns) * field.columns;
    /* Arithmetic, not branches: a processor cannot guess where walls are. */
    const int32_t slant = may_slant & ((here[across + upright] & field.closed) == 0);
    const int32_t goes_across = slant | ((across != 0) & ((here[across] & field.closed) == 0));
    const int32_t goes_upright = slant | (!goes_across & ((here[upright] & field.closed) == 0));
    return (Spot)(from + goes_across * across + goes_upright * upright);
}

/* Moves a hunter for one turn, and returns how many steps it took. `steps` may be NULL. */
static inline int32_t hunter_move(HuntField field, HunterKind kind, Spot *hunter, Spot player, Spot *steps)
{
    const bool runs = kind == HUNTER_RUNNER;
    int32_t count = 0;
    for (int32_t step = 0; step < (runs ? RUNNER_STEPS : 1); step++) {
        const Spot to = hunter_step(field, *hunter, player, !runs);
        if (steps != NULL && to != *hunter) {
            steps[count] = to;
        }
        count += to != *hunter;
        *hunter = to;
    }
    return count;
}

#endif
