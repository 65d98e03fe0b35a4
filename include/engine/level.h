/* Playing a board. The clock, the zombies and contact are the same in every level and live here; what
 * differs sits behind one table of functions, a row for each level. */
#ifndef MAZEBOUND_ENGINE_LEVEL_H
#define MAZEBOUND_ENGINE_LEVEL_H

#include "engine/plan.h"
#include "engine/state.h"

typedef enum {
    VERDICT_ALLOWED,
    VERDICT_BLOCKED, /* a step into a wall: it costs nothing */
    VERDICT_IGNORED, /* too soon, or meaningless here */
} Verdict;

typedef struct {
    const char *name;
    int32_t max_rows;
    int32_t max_columns;
    int32_t max_coins;
    bool has_map;
    Gait gait;
    int32_t step_budget; /* 0 where steps are free */

    /* Fills in and prepares the board. False when memory runs out. NULL where boards are loaded. */
    bool (*generate)(Board *board, const Recipe *recipe, Random *random);
    /* Works out the par, UNREACHED if there is none, and whatever the other functions need. */
    bool (*prepare)(Board *board, Failure *failure);
    Verdict (*check)(const Board *board, const State *state, Action action);
    /* Carries out an action that `check` allowed. */
    void (*act)(const Board *board, State *state, Action action, Events *events);
    /* The outcome after an action, zombies left aside. */
    Outcome (*judge)(const Board *board, const State *state);
    /* The fewest moves that could have won with the player's choices. NULL where that is always the par. */
    int32_t (*best_moves)(const Board *board, const State *state);
    /* Fills in an empty plan that is marked as found. */
    void (*plan)(const Board *board, const State *state, Plan *plan);
} Rules;

const Rules *level_rules(LevelId level);

/* All of these need a prepared board. */
void level_begin(const Board *board, State *state);

/* What level_tick would make of the action. */
Verdict level_check(const Board *board, const State *state, Action action);

/* One tick: the player acts, then the zombies step if it is the beat. It replaces what `events` held, and
 * returns whether the action took place. No time passes before the first action, or after the end. */
bool level_tick(const Board *board, State *state, Action action, Events *events);

/* Which zombie stands on the cell, or -1. */
int32_t level_zombie_at(const Board *board, const State *state, Cell cell);

/* 1 to 3 for a level that is won, otherwise 0. */
int32_t level_stars(const Board *board, const State *state);

/* Searches for a way to win from a state that is still being played. */
void level_plan(const Board *board, const State *state, Plan *plan);

#endif
