/* What the screens of a level share: the play screen itself, and those that lie over it. */
#ifndef MAZEBOUND_APP_SCREENS_LEVEL_PAGE_H
#define MAZEBOUND_APP_SCREENS_LEVEL_PAGE_H

#include "engine/game.h"
#include "ui/screen.h"

/* Draws the level with the given line of keys, and with the prompt of the play screen if it has one. */
void draw_level(Screen *screen, Ui *ui, const KeyLine *keys, bool to_the_left);

/* An empty line of keys, with the game's seed as its note if a seed made it. */
KeyLine game_key_line(const Game *game);

Message level_title(const Screen *screen);
const HelpPage *level_help(const Screen *screen);

#define LEVEL_SCREEN_TRAITS .title = level_title, .help = level_help

#endif
