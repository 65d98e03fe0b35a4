/* The daily game: the same boards for everyone, from midnight to midnight UTC. */
#ifndef MAZEBOUND_APP_DAILY_H
#define MAZEBOUND_APP_DAILY_H
#include "engine/game.h"

/* For a time in seconds since 1970. The seed is the date, as in 20261225. */
GameSetup daily_setup(int64_t seconds);

#endif
