/* The Lab's maze and puzzle, and what its screens share. It lasts until the program ends, so leaving the Lab,
 * or playing either, loses nothing. */
#ifndef MAZEBOUND_LAB_SCREENS_BENCH_H
#define MAZEBOUND_LAB_SCREENS_BENCH_H

#include "base/flags.h"
#include "game/app.h"
#include "lab/demos/demo.h"
#include "lab/editors/draft.h"
#include "lab/editors/editors.h"
#include "render/diagram.h"
#include "toolkit/case_file.h"

/* A maze that waits to replace the draft while the player decides about unsaved edits. */
typedef struct {
    Maze maze;
    char name[64];
    Path path;
    const ScreenKind *next; /* to be shown once it has; NULL for the Lab's first screen */
    KeptCase kept;          /* all but the maze, of a file that is more than one */
    void (*show_kept)(Screen *screen, KeptCase *kept); /* takes over its trace; NULL for a plain maze */
} IncomingMaze;

/* The file that keeps unsaved edits between runs. */
typedef struct {
    Path path;     /* empty if there is none yet */
    uint64_t hash; /* of the file as it was last read or written here */
} Recovery;

typedef struct {
    PuzzleDraft draft;  /* no puzzle until the editor is first opened */
    Path path;          /* where it was opened from or saved; empty if nowhere */
    uint64_t file_hash; /* of that file, as it was then */
    Recovery recovery;
    bool recovers; /* whether the editor first opens on an unsaved puzzle from last time */
    PuzzleJudge judge;
    bool is_new; /* the draft was replaced, and the editor has yet to show it */
    bool shows_solution;
    const ScreenKind *opened_from; /* the screen that the editor last lay on */

    /* One that waits to replace the draft, as an IncomingMaze does; it has no rows if there is none. */
    Puzzle incoming;
    Path incoming_path;
} PuzzleBench;

/* What a new maze has a share of. */
typedef enum { SHARE_LOOPS, SHARE_COSTS, SHARE_COUNT } Share;

struct Lab {
    /* These two lead to screens that themselves open files, so the code that opens files is handed them. */
    const ScreenKind *first_screen;
    bool (*open_kept)(Screen *screen, const char *path, Failure *failure);
    Draft draft;
    char name[64];
    Path path;          /* where it was opened from or saved; empty if nowhere */
    uint64_t file_hash; /* of that file, as it was then */
    Recovery recovery;
    uint64_t seed;
    SeedFlag new_seed; /* for new mazes; unless one is given, each has the next */
    int32_t new_permilles[SHARE_COUNT];
    int32_t limit; /* the k that was last asked about, or 0 */
    Lapses lapses; /* with which union-find was last watched */

    Picture picture;
    Mosaic mosaic;
    DraftFacts facts;
    bool shows_solution; /* of the maze: it is hidden until it is asked for */
    bool painted;        /* whether the picture and the facts are of the draft as it is now */

    Trace trace; /* the last that was followed */
    Path trace_path;
    Message remark; /* on the answer to the last graded case */
    Path set_path;  /* of a set of Descent, while one of its mazes is being chosen */

    IncomingMaze incoming;
    bool at_editor; /* the maze's editor lies on the first screen, and questions return to it */

    PuzzleBench puzzle;
    bool at_puzzle; /* the puzzle's editor is open, and questions are about the puzzle */
};

/* Brings the picture and the facts up to date with the draft. False when memory runs out. */
bool lab_paint(Lab *lab);

/* Whether work begun at that count of SDL's clock has had its share of this frame. */
bool lab_time_is_up(uint64_t began);

/* Pops back to the Lab's first screen, or to the editor that is open. A menu action. */
void lab_go_back(Screen *screen);

/* The same, and pushes another on it. NULL when memory runs out. */
Screen *lab_go_to(Screen *screen, const ScreenKind *kind);

/* Call when the maze's solution is shown, or an algorithm is set to find it: that costs its third star. */
void lab_note_solution(App *app);

/* A menu action. */
void lab_choose_play(Screen *screen);

#endif
