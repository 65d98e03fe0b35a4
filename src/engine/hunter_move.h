/* How a hunter moves, in a puzzle and in a night alike. It is inline because solving is mostly this. */
#ifndef MAZEBOUND_ENGINE_HUNTER_MOVE_H
#define MAZEBOUND_ENGINE_HUNTER_MOVE_H

#include <stddef.h>

#include "engine/levels/puzzle/hunt.h"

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
