/* Names the keys, or the pad's buttons, that give commands now. */
#ifndef MAZEBOUND_UI_KEY_HINTS_H
#define MAZEBOUND_UI_KEY_HINTS_H

#include "engine/game.h"
#include "ui/screen.h"

/* The key that gives a command, as the screen names it. */
Label screen_key_label(const Screen *screen, Command command);

/* Adds a command's key to a line of keys, where it can be clicked; or those of several directions, named by
 * initials as in "UD", with P and N for previous and next. */
void screen_add_key(const Screen *screen, KeyLine *line, Command command, const char *label);
void screen_add_directions(const Screen *screen, KeyLine *line, const char *which, const char *label);

/* Adds the keys of two commands with Shift held, as in "Shift+↑/↓". */
void screen_add_shifted(const Screen *screen, KeyLine *line, Command first, Command second,
                        const char *label);

/* The keys for choosing from a menu, after any that the line has. `back` says what Esc does, or is NULL. */
KeyLine menu_keys(const Screen *screen, KeyLine line, const char *back);

/* An empty line of keys, with the seed as its note. */
KeyLine seed_key_line(uint64_t seed);

/* The same for a game, if a seed made it. */
KeyLine game_key_line(const Game *game);

#endif
