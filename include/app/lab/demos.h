/* The Lab's list of things to watch. */
#ifndef MAZEBOUND_APP_LAB_DEMOS_H
#define MAZEBOUND_APP_LAB_DEMOS_H

#include "app/lab/bench.h"

extern const ScreenKind LAB_DEMOS_SCREEN;

/* As lab_go_to for the list, with that demo selected. */
Screen *lab_go_to_demo(Screen *screen, DemoKind kind);

/* The k to begin with: the last that was asked about, or else the shortest solution's length. */
int32_t lab_limit(Lab *lab);

#endif
