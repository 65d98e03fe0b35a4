/* Opening a maze file, a puzzle file or a puzzle's code in the Lab. */
#ifndef MAZEBOUND_APP_LAB_OPEN_H
#define MAZEBOUND_APP_LAB_OPEN_H

#include "app/lab/look.h"
#include "app/lab/page.h"
#include "app/open_maze.h"

/* Offers the file's maze or puzzle to the bench. "-" is standard input. */
bool lab_open_file(Screen *screen, const char *path, Opening opening, Failure *failure);

/* The same for a path that is typed or dropped, when the window cannot wait for standard input. */
bool lab_open_path(Screen *screen, const char *path, Failure *failure);

/* Menu actions. */
void lab_choose_open(Screen *screen);
void lab_choose_paste(Screen *screen);

/* What every screen of the Lab has in common. */
#define LAB_SCREEN_TRAITS                                                                                    \
    .look = lab_look, .shortcut = lab_shortcut, .help = lab_help, .open_dropped = lab_open_path

#endif
