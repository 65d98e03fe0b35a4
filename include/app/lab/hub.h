/* The Lab's first screen. */
#ifndef MAZEBOUND_APP_LAB_HUB_H
#define MAZEBOUND_APP_LAB_HUB_H

#include "app/open_maze.h"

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

/* Keeps unsaved edits for the next run, and frees the Lab. */
void lab_close(App *app);

#endif
