/* The way into the Deep: its rules in brief, the run under way, and the seed of the next. */
#ifndef MAZEBOUND_APP_SCREENS_DEEP_H
#define MAZEBOUND_APP_SCREENS_DEEP_H

#include "store/saved_games.h"
#include "ui/screen.h"

extern const ScreenKind DEEP_SCREEN;

/* A menu action. */
void choose_deep(Screen *screen);

/* A few words on the run under way, or else the best. The records are in the order of record_compare. */
Message deep_summary(const Records *records);

#endif
