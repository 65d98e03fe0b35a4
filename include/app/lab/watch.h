/* Watching an algorithm, a step at a time. */
#ifndef MAZEBOUND_APP_LAB_WATCH_H
#define MAZEBOUND_APP_LAB_WATCH_H

#include "lab/demo.h"
#include "ui/screen.h"

void lab_watch(Screen *screen, DemoKind kind);

#endif
