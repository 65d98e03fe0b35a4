/* Opening a maze file in the Lab. */
#ifndef MAZEBOUND_APP_LAB_OPEN_H
#define MAZEBOUND_APP_LAB_OPEN_H

#include "app/lab/page.h"

bool lab_open_path(Screen *screen, const char *path, Failure *failure);

/* A menu action. */
void lab_choose_open(Screen *screen);

/* What every screen of the Lab has in common. */
#define LAB_SCREEN_TRAITS .help = lab_help, .open_dropped = lab_open_path

#endif
