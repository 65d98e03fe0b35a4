/* The campaign, as the program's table of parts names it. */
#ifndef MAZEBOUND_GAME_CAMPAIGN_H
#define MAZEBOUND_GAME_CAMPAIGN_H

#include "game/flow.h"
#include "ui/screen.h"

/* start_screen.c: The question that begins a new campaign. */

extern const ScreenKind START_SCREEN;

/* nights.c: The seven nights, as far as they lie outside a level. */

/* With the game in play counted. */
NightProgress nights_refresh(App *app);

/* Adds the night after the one just won to the end screen's menu, if there is one and it is open. */
void nights_offer_next(Screen *end);

/* dawn_screen.c: What follows a campaign's last win: its figures, and before those of the seventh night,
 * dawn. */

void campaign_finish(Screen *play);

/* walls_screen.c: Level 3's question, over a sample of the field that the answer so far would give. */

extern const ScreenKind WALLS_SCREEN;

extern const LevelView COINS_VIEW;
extern const LevelView FLOOD_VIEW;
extern const LevelView ZOMBIES_VIEW;
extern const LevelView LIGHT_VIEW;
extern const Controls FLOOD_CONTROLS;
extern const Controls NIGHT_CONTROLS;

#endif
