/* The daily games: the same boards for everyone, from midnight to midnight UTC. */
#ifndef MAZEBOUND_APP_DAILY_H
#define MAZEBOUND_APP_DAILY_H

#include "app/app.h"
#include "store/progress.h"

/* How long a screen that speaks of today may sleep between two looks at the clock. */
enum { MIDNIGHT_POLL_MS = 5000 };

Day daily_today(void);

/* The daily campaign, for a time in seconds since 1970. The seed is the date, as in 20261225. */
GameSetup daily_setup(int64_t seconds);

/* Continues or begins today's campaign. Once that is won, or from a later stage, it is an ordinary game on
 * the day's boards. */
void daily_play_campaign(App *app, int32_t stage);

/* A few words on how today stands, for a menu. */
Message daily_summary(const Records *records, Day today);

/* The line to share about a daily puzzle that has been solved. It gives away no move. */
Message daily_line(const Records *records, Day day, Day today);

#endif
