/* What the screens of a level share: the play screen itself, and those that lie over it. */
#ifndef MAZEBOUND_APP_SCREENS_LEVEL_PAGE_H
#define MAZEBOUND_APP_SCREENS_LEVEL_PAGE_H

#include "ui/key_hints.h"

/* Draws the level with the given line of keys, and with the prompt of the play screen if it has one. */
void draw_level(Screen *screen, Ui *ui, const KeyLine *keys, bool to_the_left);

Message level_title(const Screen *screen);
const HelpPage *level_help(const Screen *screen);

#define LEVEL_SCREEN_TRAITS .title = level_title, .help = level_help

#endif
