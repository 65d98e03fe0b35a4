/* Watching a replay: a playback, its scene, and the clock that runs them. */
#ifndef MAZEBOUND_APP_VIEWER_H
#define MAZEBOUND_APP_VIEWER_H

#include "app/bookmarks.h"
#include "app/metronome.h"
#include "app/parts.h"
#include "engine/playback.h"
#include "render/scene.h"

typedef struct {
    const Parts *parts;
    Game game;
    Playback playback;
    Scene scene;
    Bookmarks bookmarks;
    Metronome metronome;
    bool paused;
    int32_t speed;       /* among those on offer */
    Time next_try_at;    /* while the end of a try is on show; otherwise 0 */
    Time next_turn_at;   /* where the level has no clock */
    const char *caption; /* what is being watched */
    Rect track;          /* as last drawn */
} Viewer;

/* Takes over a game that has a try, and starts playing it. The viewer must not move afterwards. */
void viewer_begin(Viewer *viewer, const Parts *parts, Game *game, Time now);
void viewer_free(Viewer *viewer);

/* Plays the ticks that are due, and returns the events of the last one that had any. A level without a clock
 * is played an action at a time, at an even pace, whatever time the record gives to each. */
Events viewer_advance(Viewer *viewer, Time now);

/* To a time counted from the start of the whole game. Returns how many ticks and hints it had to play. */
int32_t viewer_seek(Viewer *viewer, int64_t position, Time now);

/* Pauses just after the next action, or the one before. */
void viewer_step(Viewer *viewer, bool forwards, Time now);

/* To the start of the next try; or of this one, or from there of the one before. */
void viewer_skip(Viewer *viewer, bool forwards, Time now);

void viewer_toggle_pause(Viewer *viewer, Time now);
void viewer_change_speed(Viewer *viewer, int32_t change, Time now);
int32_t viewer_speed_percent(const Viewer *viewer);

#endif
