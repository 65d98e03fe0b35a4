/* The campaign, as the program's table of parts names it. */
#ifndef MAZEBOUND_GAME_CAMPAIGN_H
#define MAZEBOUND_GAME_CAMPAIGN_H

#include "game/flow.h"
#include "ui/screen.h"

/* start_screen.c: The question that begins a new campaign. */

extern const ScreenKind START_SCREEN;

/* walls_screen.c: Level 3's question, over a sample of the field that the answer so far would give. */

extern const ScreenKind WALLS_SCREEN;

extern const LevelView COINS_VIEW;
extern const LevelView FLOOD_VIEW;
extern const LevelView ZOMBIES_VIEW;
extern const LevelView LIGHT_VIEW;
extern const Controls FLOOD_CONTROLS;
extern const Controls NIGHT_CONTROLS;

#endif
