/* Watching a replay. */
#ifndef MAZEBOUND_GAME_VIEWER_H
#define MAZEBOUND_GAME_VIEWER_H

#include "engine/playback.h"
#include "game/parts.h"
#include "game/play.h"
#include "game/scene.h"

/* bookmarks.c: Moments of a replay, kept at even intervals, from which a seek plays on. It then never plays
 * more than one interval, however long the try is.
 *
 * Copying all that a try has gathered into every bookmark would take memory that grows with the square of its
 * length. So the cells that were visited are listed once, in the order of their first visits, and a bookmark
 * holds a count of them. Of the stack that undo goes back through, it holds only the top: as much as is
 * undone before the next bookmark, and enough more to draw the footprints. */

enum { BOOKMARK_TICKS = 60 * TICKS_PER_SECOND };

typedef struct Bookmark Bookmark;

typedef struct {
    Bookmark *items; /* in the order of play */
    int32_t count;
    int32_t capacity;
    CellList visited;

    /* While they are being made: */
    int32_t try_index;
    int32_t first_visited; /* of that try */
    int32_t due;           /* the tick of its next bookmark; 0 before it is begun */
    Playback playback;
    Scene scene;
} Bookmarks;

/* A step of playing the game's long tries once, from all zeroes. False when there is no more to do; until
 * then neither may move. If memory runs out there are no bookmarks, and seeking is only slower. */
bool bookmarks_step(Bookmarks *bookmarks, const Game *game);
void bookmarks_free(Bookmarks *bookmarks);

/* Moves a playback that has just begun to the last bookmark at or before a tick of its try, if there is one,
 * and begins the scene there. */
void bookmarks_open(const Bookmarks *bookmarks, int32_t tick, Playback *playback, Scene *scene,
                    const LevelView *view, Time now);

/* Call whenever the playback's clock has moved on. At a bookmark it takes up the states that the next
 * interval will undo. */
void bookmarks_pass(const Bookmarks *bookmarks, Playback *playback, Scene *scene);

/* viewer.c: Watching a replay: a playback, its scene, and the clock that runs them. */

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

/* Takes over a game that has a try, and its bookmarks, which are all made or not begun. It starts playing.
 * The viewer must not move afterwards. */
void viewer_begin(Viewer *viewer, const Parts *parts, Game *game, Bookmarks *bookmarks, Time now);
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
