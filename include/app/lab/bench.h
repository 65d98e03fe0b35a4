/* The Lab's maze, and what its screens share. It lasts until the program ends, so leaving the Lab, or playing
 * its maze, loses nothing. */
#ifndef MAZEBOUND_APP_LAB_BENCH_H
#define MAZEBOUND_APP_LAB_BENCH_H

#include "app/app.h"
#include "lab/demo.h"
#include "lab/draft.h"
#include "render/picture_view.h"

/* A maze that waits to replace the draft while the player decides about unsaved edits. */
typedef struct {
    Maze maze;
    char name[64];
    Path path;
    const ScreenKind *next; /* to be shown once it has; NULL for the Lab's first screen */
} IncomingMaze;

struct Lab {
    Draft draft;
    char name[64];
    Path path;              /* where it was opened from or saved; empty if nowhere */
    Path recovery;          /* the file that keeps unsaved edits between runs; empty if there is none yet */
    uint64_t recovery_hash; /* of that file as it was last read or written here */
    uint64_t seed;
    int32_t limit; /* the k that was last asked about, or 0 */

    Picture picture;
    Mosaic mosaic;
    DraftFacts facts;
    bool painted; /* whether the picture and the facts are of the draft as it is now */

    IncomingMaze incoming;
};

/* Brings the picture and the facts up to date with the draft. False when memory runs out. */
bool lab_paint(Lab *lab);

/* Whether work begun at that count of SDL's clock has had its share of this frame. */
bool lab_time_is_up(uint64_t began);

/* Pops back to the Lab's first screen. A menu action. */
void lab_go_back(Screen *screen);

/* The same, and pushes another on it. NULL when memory runs out. */
Screen *lab_go_to(Screen *screen, const ScreenKind *kind);

/* A menu action. */
void lab_choose_play(Screen *screen);

#endif
