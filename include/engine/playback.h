/* Plays one recorded try again, through the same rules that played it first. */
#ifndef MAZEBOUND_ENGINE_PLAYBACK_H
#define MAZEBOUND_ENGINE_PLAYBACK_H

#include "engine/game.h"

typedef struct {
    const Game *game; /* borrowed */
    int32_t try_index;
    int32_t played; /* of the try's entries */
    Cell aim;       /* named by the latest action played that names a cell, or NO_CELL */
    State state;
    History history;
    bool drifted; /* an entry was refused or missed its checksum; `state` is then that of its tick */
} Playback;

/* The playback must be zeroed or in use, as also for playback_begin_towards. */
void playback_begin(Playback *playback, const Game *game, int32_t try_index);
void playback_free(Playback *playback);

static inline const Try *playback_try(const Playback *playback)
{
    return &playback->game->tries[playback->try_index];
}

/* Plays the next tick, or the next hint, which takes no time. False, with no events, at the try's end: when
 * its entries are played and its clock has reached `score.ticks`, or the level is over, or it has drifted. */
bool playback_step(Playback *playback, Events *events);

/* For readers: plays the current try's entries and lets its clock run on to `ticks`, which gives the game
 * its state and the try its score. If the try drifts, it is false, and `drift_tick` says where. */
bool playback_restore(Game *game, int32_t ticks, int32_t *drift_tick);

/* For readers: forgets the current try, and puts the game back as the one before it ended. */
void playback_drop_try(Game *game);

/* Begins the try that holds a time counted from the start of the whole game, or the end if it is later, and
 * returns the `history.clock` to step to. A try lasts one tick longer than its clock, so that both its start
 * and its end can be seen. */
int32_t playback_begin_towards(Playback *playback, const Game *game, int64_t position);
int64_t playback_position(const Playback *playback);
int64_t playback_length(const Game *game);

#endif
