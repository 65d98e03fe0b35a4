/* The state of one try at a board: all that changes in play. It holds no pointer, so assignment copies it. */
#ifndef MAZEBOUND_ENGINE_STATE_H
#define MAZEBOUND_ENGINE_STATE_H

#include "engine/board.h"

typedef enum {
    OUTCOME_PLAYING,
    OUTCOME_WON,
    OUTCOME_CAUGHT,
    OUTCOME_OUT_OF_STEPS,
    OUTCOME_WRONG_CLAIM
} Outcome;

/* Bit i stands for coin i. */
typedef uint32_t CoinSet;

static inline bool coin_set_has(CoinSet set, int32_t coin)
{
    return (set >> coin & 1U) != 0;
}
static inline CoinSet coin_set_with(CoinSet set, int32_t coin)
{
    return set | 1U << coin;
}

static inline int32_t coin_set_size(CoinSet set)
{
    int32_t size = 0;
    for (; set != 0; set &= set - 1) {
        size++;
    }
    return size;
}

typedef struct {
    Outcome outcome;
    int32_t tick; /* the rules' clock: 0 until the player first acts, and turned back by undo */
    int32_t moves;
    int32_t hints;
    Cell player;
    Cell came_from;
    int32_t rest; /* ticks until the player may step again */
    CoinSet coins;
    int32_t first_coin;  /* the one taken first, or -1 */
    bool just_picked_up; /* whether the last action took something, which ends a run */
    bool just_woke;      /* whether it woke a hunter, which does too */
    Cell hunters[MAX_HUNTERS];
    OwnState own;
    Zombie zombies[MAX_ZOMBIES]; /* last, so that a history can leave out those that a board lacks */
} State;

static inline bool outcome_is_loss(Outcome outcome)
{
    return outcome != OUTCOME_PLAYING && outcome != OUTCOME_WON;
}

#endif
