/* The line above a lecture: what is shown, on which maze, how fast, and at which step. */
#ifndef MAZEBOUND_APP_LAB_WATCH_TITLE_H
#define MAZEBOUND_APP_LAB_WATCH_TITLE_H

#include "app/lab/bench.h"
#include "app/lab/tempo.h"

void draw_watch_title(Ui *ui, Rect room, const Lab *lab, const Lecture *lecture, const Tempo *tempo);

#endif
