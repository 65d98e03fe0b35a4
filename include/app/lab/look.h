/* What a lecturer changes on the spot: the Lab's own theme and text size, and whether the solution shows. */
#ifndef MAZEBOUND_APP_LAB_LOOK_H
#define MAZEBOUND_APP_LAB_LOOK_H

#include "app/lab/bench.h"
#include "ui/key_hints.h"

/* The game's look, with the Lab's settings laid over it. */
Look lab_look(const Screen *screen);

/* Ctrl with +, -, 0 or T, and the solution's key. A screen that has another use for the hint's key lists it
 * in its `takes`. False if the input is none of these. */
bool lab_shortcut(Screen *screen, const Input *input);

/* The bench's picture, which it borrows from, without its path while that is hidden. */
Picture lab_shown_picture(const Lab *lab);

/* The shortest solution's length, "hidden" or "none". */
Label lab_shown_length(const Lab *lab);

/* Where a question about k begins: at the shortest length, unless that would give it away. */
int32_t lab_first_limit(const Lab *lab);

/* Names the solution's key, where it works. */
void lab_add_solution_key(const Screen *screen, KeyLine *keys);

/* A menu action: opens the same choices as rows, which a pad can reach. */
void lab_choose_display(Screen *screen);

#endif
