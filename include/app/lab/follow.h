/* Following a student's path or trace on the bench's maze. */
#ifndef MAZEBOUND_APP_LAB_FOLLOW_H
#define MAZEBOUND_APP_LAB_FOLLOW_H

#include "base/failure.h"
#include "ui/screen.h"

/* Reads the file into the Lab's trace, for DEMO_FOLLOW to show. "-" is standard input. */
bool lab_load_trace(App *app, const char *path, bool xy, Failure *failure);

/* Asks for a file, and watches it. A menu action. */
void lab_choose_follow(Screen *screen);

#endif
