/* What the pause menu offers and says over a puzzle. */
#ifndef MAZEBOUND_APP_SCREENS_PUZZLE_PAUSE_H
#define MAZEBOUND_APP_SCREENS_PUZZLE_PAUSE_H

#include "app/play.h"
#include "ui/screen.h"

/* Adds the items that take the place of a level's new tries and new boards. */
void puzzle_pause_add_items(Screen *pause);

Message puzzle_pause_subtitle(const Play *play);

/* Of a won puzzle: why a star is missing, or that none is. */
Message puzzle_stars_reason(const Game *game);

#endif
