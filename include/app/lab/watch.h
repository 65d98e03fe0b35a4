/* Watching an algorithm, or two side by side, a step at a time. */
#ifndef MAZEBOUND_APP_LAB_WATCH_H
#define MAZEBOUND_APP_LAB_WATCH_H

#include "lab/lecture.h"
#include "ui/screen.h"

/* Returns the screen that it pushed, or NULL when memory runs out. */
Screen *lab_watch(Screen *screen, DemoKind kind);

/* These two take such a screen. */
Lecture *watch_lecture(const Screen *watching);

/* Shows the demo on the right, at the step that the left is at. False when memory runs out. */
bool watch_beside(Screen *watching, DemoKind kind);

#endif
