/* The screens of any level and any game. */
#ifndef MAZEBOUND_GAME_SCREENS_H
#define MAZEBOUND_GAME_SCREENS_H

#include "engine/game.h"
#include "ui/page.h"
#include "ui/screen.h"

/* end.c: The end of a game of several stages, with the whole run's figures. */

extern const ScreenKind END_SCREEN;

/* Shows it over the title alone. `note` is what it has to say beyond the stars, or empty. */
void end_screen_open(Shell *shell, const char *note);

/* level_page.c: What the screens of a level share: the play screen itself, and those that lie over it. */

/* Draws the level with the given line of keys, and with the prompt of the play screen if it has one. */
void draw_level(Screen *screen, Ui *ui, const KeyLine *keys, bool to_the_left);

Message level_title(const Screen *screen);
const HelpPage *level_help(const Screen *screen);

#define LEVEL_SCREEN_TRAITS .title = level_title, .help = level_help

/* pause.c: The menu over a level that is paused or lost, or over a game's only board once it is won. */

extern const ScreenKind PAUSE_SCREEN;

/* play.c: A level being played. It pushes whatever the game then needs: a question, the pause menu, the end.
 */

extern const ScreenKind PLAY_SCREEN;

/* replay.c: The replay viewer's keys and picture. */

/* Takes over a game that has a try, and shows its replay. */
void replay_screen_open(Shell *shell, Game *game);

/* The same under another name than "Replay", which must outlast the screen. */
void replay_screen_open_as(Shell *shell, Game *game, const char *caption);

/* Pauses so many ticks from the start. It fails if the screen is not a replay's. */
bool replay_screen_show_tick(Screen *screen, int64_t tick, Failure *failure);

/* seed.c: Typing the seed of the next game. */

extern const ScreenKind SEED_SCREEN;

#endif
