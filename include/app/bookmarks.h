/* Moments of a replay, kept at even intervals, from which a seek plays on. It then never plays more than one
 * interval, however long the try is.
 *
 * Copying all that a try has gathered into every bookmark would take memory that grows with the square of its
 * length. So the cells that were visited are listed once, in the order of their first visits, and a bookmark
 * holds a count of them. Of the stack that undo goes back through, it holds only the top: as much as is
 * undone before the next bookmark, and enough more to draw the footprints. */
#ifndef MAZEBOUND_APP_BOOKMARKS_H
#define MAZEBOUND_APP_BOOKMARKS_H

#include "engine/playback.h"
#include "render/scene.h"

enum { BOOKMARK_TICKS = 60 * TICKS_PER_SECOND };

typedef struct Bookmark Bookmark;

typedef struct {
    Bookmark *items; /* in the order of play */
    int32_t count;
    int32_t capacity;
    CellList visited;
} Bookmarks;

/* Plays the game's long tries once. If memory runs out there are none, and seeking is only slower. */
void bookmarks_make(Bookmarks *bookmarks, const Game *game);
void bookmarks_free(Bookmarks *bookmarks);

/* Moves a playback that has just begun to the last bookmark at or before a tick of its try, if there is one,
 * and begins the scene there. */
void bookmarks_open(const Bookmarks *bookmarks, int32_t tick, Playback *playback, Scene *scene,
                    const LevelView *view, Time now);

/* Call whenever the playback's clock has moved on. At a bookmark it takes up the states that the next
 * interval will undo. */
void bookmarks_pass(const Bookmarks *bookmarks, Playback *playback, Scene *scene);

#endif
