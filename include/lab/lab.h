/* The ways into the Lab. */
#ifndef MAZEBOUND_LAB_LAB_H
#define MAZEBOUND_LAB_LAB_H

#include "base/failure.h"
#include "game/mazes.h"
#include "lab/demos/lecture.h"
#include "ui/screen.h"

/* cue.c: A moment of a lecture, prepared on the command line with --demo and --step. */

typedef struct Screen Screen;

/* All zeroes is no moment. */
typedef struct {
    DemoKind kinds[MAX_PANES];
    int32_t count;
    bool has_estimate;
    Estimate estimate; /* of its A*, or of the second if there are two */
    bool has_step;
    int64_t step;
    Lapses lapses;
} Cue;

/* Readers of flags, whose target is a Cue. */
bool cue_read_demos(const char *text, void *target, Failure *failure);
bool cue_read_estimate(const char *text, void *target, Failure *failure);
bool cue_read_step(const char *text, void *target, Failure *failure);

/* Shows it over the Lab's first screen. It takes at most CUE_STEPS here; the screen takes the rest, where
 * they can be cancelled. */
enum { CUE_STEPS = 20000000 };
bool cue_open(Screen *screen, const Cue *cue, Failure *failure);

/* follow.c: Following a student's path or trace on the bench's maze. */

/* Reads the file, where "-" is standard input, and shows that step of it over the Lab's first screen. With a
 * demo in the cue, the file holds visits that should match it. */
bool lab_follow(Screen *screen, const char *path, bool xy, const Cue *cue, Failure *failure);

/* Asks for a file, and watches it. A menu action. */
void lab_choose_follow(Screen *screen);

/* hub.c: The Lab's first screen. */

extern const ScreenKind LAB_SCREEN;

/* Opens the Lab, over the title alone. A menu action. */
void choose_lab(Screen *screen);

/* How the command line wants the Lab to begin. */
typedef struct {
    const char
        *file; /* a maze for the bench or a puzzle for its editor, where "-" is standard input; or NULL */
    Opening opening;
    bool is_prepared; /* even without a file, the bench must look the same in every run */
} LabStart;

/* Opens the Lab for the first time in this run, and leaves its first screen on top, or the puzzle's editor
 * (see `at_puzzle`). With a file, or if prepared, an unsaved maze from last time waits for a later run. */
bool lab_start(App *app, const LabStart *start, Failure *failure);

/* Opens the Lab with a graded case or a sheet of Descent, which nothing else can show. */
bool lab_enter_with(App *app, const char *path, Failure *failure);

/* Keeps unsaved edits for the next run, and frees the Lab. */
void lab_close(App *app);

/* Writes any unsaved edits to the data folder, as closing does. */
void lab_keep(App *app);

/* The way into the Lab's editor for puzzles, from outside the Lab. */

/* Opens the editor over a screen that lies on the title, to which Esc goes back. A menu action. */
void choose_puzzle_editor(Screen *screen);

/* Whether the puzzle in play is the editor's. If so, the menu action leads back to the editor, over the
 * screen that it was opened from. */
bool lab_holds_puzzle_in_play(const App *app);
void choose_editor_again(Screen *screen);

#endif
