/* The replay viewer's keys and picture. */
#ifndef MAZEBOUND_APP_SCREENS_REPLAY_H
#define MAZEBOUND_APP_SCREENS_REPLAY_H

#include "engine/game.h"
#include "ui/screen.h"

/* Takes over a game that has a try, and shows its replay. */
void replay_screen_open(Shell *shell, Game *game);

/* The same under another name than "Replay", which must outlast the screen. */
void replay_screen_open_as(Shell *shell, Game *game, const char *caption);

/* Pauses so many ticks from the start. It fails if the screen is not a replay's. */
bool replay_screen_show_tick(Screen *screen, int64_t tick, Failure *failure);

#endif
