/* Following a student's path or trace on the bench's maze. */
#ifndef MAZEBOUND_APP_LAB_FOLLOW_H
#define MAZEBOUND_APP_LAB_FOLLOW_H

#include "base/failure.h"
#include "ui/screen.h"

/* Reads the file, where "-" is standard input, and shows that step of it over the Lab's first screen. */
bool lab_follow(Screen *screen, const char *path, bool xy, int64_t step, Failure *failure);

/* Asks for a file, and watches it. A menu action. */
void lab_choose_follow(Screen *screen);

#endif
