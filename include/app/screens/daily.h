/* The Daily screen: today's puzzle beside today's campaign, the streak, and a calendar of past puzzles. */
#ifndef MAZEBOUND_APP_SCREENS_DAILY_H
#define MAZEBOUND_APP_SCREENS_DAILY_H

#include "ui/screen.h"

extern const ScreenKind DAILY_SCREEN;

/* A menu action. */
void choose_daily(Screen *screen);

/* For the daily puzzle's row in mode_screens.c. */
void daily_offer_line(Screen *pause);
void daily_offer_calendar(Screen *pause);

#endif
