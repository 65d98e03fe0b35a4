/* Levels 1, 3 and 4 from the second night on, where board_is_hunted.
 *
 * They are played through game_tick like any level. The rules' clock, `state->tick`, counts the turns that
 * stand, and wandering zombies step on every second. `state->rest` still runs down with every tick, so a walk
 * has its usual pace. `state->moves` counts every turn ever played on the board. */
#ifndef MAZEBOUND_ENGINE_CHASE_H
#define MAZEBOUND_ENGINE_CHASE_H

#include "engine/game.h"

/* chase/hunters.c: The hunters of a night, who sleep unless the player is near. */

enum { WAKING_RANGE = 4 }; /* in rows and in columns, walls or not */

static inline bool within_waking_range(Cell a, Cell b)
{
    return cell_range(a, b) <= WAKING_RANGE;
}

bool hunter_is_awake(const State *state, int32_t hunter);

/* Which hunter stands on the cell, or -1. */
int32_t level_hunter_at(const Board *board, const State *state, Cell cell);

/* What a step or a wait would bring, once the player has rested. */
typedef struct {
    bool allowed;    /* if not, the rest is how things stand */
    Outcome outcome; /* OUTCOME_CAUGHT for a catch, by a hunter or by a wandering zombie */
    Cell player;
    struct {
        bool awake;
        int32_t count;
        Cell steps[RUNNER_STEPS];
        Cell cell; /* where it ends */
    } hunters[MAX_HUNTERS];
} TurnPreview;

TurnPreview chase_preview(const Board *board, const State *state, Action action);

/* chase/outlook.c: Whether a win is left from where a try stands, a best way to it, and if there is none, the
 * last turn that had one. It keeps copies of all that it needs, so it may be a job's task.
 *
 * Where turns burn light, few could find a win that needs every step. So there the way back leads on to the
 * last turn that had a win with SPARE_TURNS to waste, or else to the start. */

enum { SPARE_TURNS = 4 };

typedef enum {
    WIN_UNKNOWN, /* not yet; or for good, if the search outgrew its limit or its memory */
    WIN_LEFT,
    WIN_NONE,
} WinVerdict;

typedef struct {
    WinVerdict verdict; /* WIN_NONE may show before the work is done; the rest only then */
    int32_t turns_back; /* the undos that lead to the last turn with a win; 0 unless WIN_NONE */
    int32_t turns_left; /* of a best way from there */
    Hint hint;          /* from there */
    struct OutlookWork *work;
} Outlook;

/* For a try on a hunted board, in play or lost. False when memory runs out, with nothing to free. */
bool outlook_begin(Outlook *outlook, const Game *game);

/* About a millisecond of work. True once it is done, after which it holds no memory. */
bool outlook_step(Outlook *outlook);

/* For one that is given up half way; harmless on any other, and on zeroes. */
void outlook_free(Outlook *outlook);

/* Takes that many turns back, as so many ACTION_UNDOs. `events` gets one EVENT_UNDONE for them all. */
void game_undo_turns(Game *game, int32_t turns, Events *events);

#endif
