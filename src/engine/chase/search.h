/* The one solver of a hunted board: for its generator, its par, its hints and its outlook. */
#ifndef MAZEBOUND_ENGINE_CHASE_SEARCH_H
#define MAZEBOUND_ENGINE_CHASE_SEARCH_H

#include "engine/forecast.h"

/* A search that needs more turns or more positions than these ends in PLAN_NOT_FOUND. */
typedef struct {
    int32_t turns;
    int32_t positions;
} ChaseLimits;

/* A board that is read may take the first for its par. A generated one takes a tenth of that at most. */
enum { PAR_POSITIONS = 60000, PLAY_POSITIONS = 500000 };

/* It starts as zeroes, and can be begun again and again. About 120 KiB: keep it on the heap. */
typedef struct {
    Plan plan; /* the answer: a best way, PLAN_IMPOSSIBLE or PLAN_NOT_FOUND */
    bool out_of_memory;

    State start;
    ChaseLimits limits;
    bool minds_zombies;
    bool cut_short;
    struct ChaseNode *nodes; /* from 1, so that 0 is none */
    int32_t count;
    int32_t capacity;
    int32_t hopeless; /* the nodes up to this one lead to no win */
    int32_t *slots;   /* a hash table of nodes */
    int32_t slot_count;
    int32_t open[PLAN_TURNS + 1]; /* a stack of nodes for each estimate of the whole way */
    int32_t least;                /* no stack before this one holds any */
    Forecast forecast;
} ChaseSearch;

/* The state must be in play. */
void chase_search_begin(ChaseSearch *search, const Board *board, const State *state, ChaseLimits limits);

/* After PLAN_IMPOSSIBLE, begins on an earlier state of the same board, knowing what has no win. */
void chase_search_go_back(ChaseSearch *search, const Board *board, const State *state);

/* About a millisecond of work. True once the plan holds the answer. */
bool chase_search_step(ChaseSearch *search, const Board *board);

void chase_search_free(ChaseSearch *search);

/* A hunted board's `plan` and `long_preparation`, in place of its level's. */
void chase_plan(const Board *board, const State *state, Plan *plan);
extern const LongPreparation CHASE_SOLVING;

#endif
