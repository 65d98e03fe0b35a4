/* What screens do alike in a frame. */
#ifndef MAZEBOUND_UI_PAGE_H
#define MAZEBOUND_UI_PAGE_H

#include "engine/game.h"
#include "ui/screen.h"

/* frame.c: A frame's work on the stack of screens: input in, time passing, picture out. */

/* Turns an event of the keyboard, the mouse, a finger or a pad into inputs, and returns how many. */
int32_t frame_read_event(Shell *shell, const SDL_Event *event, Input inputs[MAX_INPUTS]);

/* Gives the top screen an input, under the names of its own commands. */
void frame_input(Shell *shell, const Input *input);

/* Lets the top screen's time pass, and returns how long the loop may sleep if nothing is animated. */
Time frame_update(Shell *shell);

/* Describes the screen to the canvas without painting it, and returns whether anything is moving. */
bool frame_compose(Shell *shell);

/* The same, and paints it. */
bool frame_draw(Shell *shell);

/* key_hints.c: Names the keys, or the pad's buttons, that give commands now. */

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

/* page.c: The ground of a screen that has no board, and how screens come in. */

/* Scenery that is dimmed behind the column. */
void draw_page_scenery(Ui *ui, Place place, Rect column);

/* Draws that and the keys, and returns a centred column of at most that size in points. */
Rect begin_page(const Screen *screen, Ui *ui, const KeyLine *keys, int32_t width, int32_t height);

/* Where something that has just appeared is drawn, on its short way up to `rect`. */
Rect slide_in(Ui *ui, Rect rect, Time since);

/* Covers the screen that has just been drawn, but for a circle that opens from a point or closes on it. */
enum { IRIS_OPENING_MS = 400, IRIS_CLOSING_MS = 300 };
void open_iris(Ui *ui, Point centre, Time since);
void close_iris(Ui *ui, Point centre, Time since);

/* tiles.c: A menu whose items are spread over the screen, so that all four directions move among them. */

/* As screen_menu_input. It steers by each item's `place`, so it needs nothing to have been drawn. */
bool screen_tiles_input(Screen *screen, const Input *input);

/* unseen.c: A screen that comes by itself, as at a win or a loss, may meet keys that were meant for the one
 * before. So until there has been time to see it, and the keys have been still for a moment, it takes only
 * what is harmless there. A screen that the player chose takes every key at once. */

/* The time to see a screen, the stillness that ends a flurry of keys, and the most that the two add up to. */
enum { UNSEEN_MS = 500, UNSEEN_STILL_MS = 300, UNSEEN_LONGEST_MS = 2000 };

/* As screens_settle, after a change that the player did not ask for. A new screen on top is then unseen. */
void screens_settle_unbidden(Shell *shell);

/* Whether the input is to be dropped. One that is dropped keeps the screen unseen a little longer. */
bool unseen_ignores(Screen *screen, const Input *input);

#endif
