/* Every screen, and the parts that several share. */
#ifndef MAZEBOUND_APP_SCREENS_H
#define MAZEBOUND_APP_SCREENS_H

#include "app/app.h"

extern const Screen TITLE_SCREEN;
extern const Screen START_SCREEN; /* which level to start at */
extern const Screen SEED_SCREEN;
extern const Screen WALLS_SCREEN; /* level 3's question */
extern const Screen PLAY_SCREEN;
extern const Screen PAUSE_SCREEN; /* also a lost level's */
extern const Screen END_SCREEN;
extern const Screen SETTINGS_SCREEN;
extern const Screen KEYS_SCREEN;
extern const Screen RECORDS_SCREEN;
extern const Screen DESCENT_SCREEN;
extern const Screen DESCENT_SIZE_SCREEN;

/* Takes over a game that has a try, and shows its replay. */
void viewer_open(App *app, Game *game);

/* Pauses the viewer so many ticks from the start. It fails if no replay is on show. */
bool viewer_show_tick(App *app, int64_t tick, Failure *failure);

/* Takes over a pasted maze, and lets the player pick its source and destination. */
bool descent_pick_ends(App *app, Grid *grid, Failure *failure);

/* After the last maze of a set: writes its file, and goes on to the end screen. */
void descent_end_set(App *app);

/* Draws the level with the given line of keys: the play screen itself, and the ground of those over it. */
void draw_level(App *app, Ui *ui, const KeyLine *keys, bool to_the_left);

/* A line of keys for choosing from a menu. `back` says what Esc does, or is NULL. */
KeyLine menu_keys(const App *app, uint64_t seed, const char *back);

/* Draws the backdrop and the keys, and returns a centred column of at most that size in points. */
Rect begin_page(App *app, Ui *ui, const KeyLine *keys, int32_t width, int32_t height);

/* Where something that has just appeared is drawn, on its short way up to `rect`. */
Rect slide_in(Ui *ui, Rect rect, Time since);

/* Takes the seed off a line of keys if the game's maze came from a file, which no seed made. */
void hide_unused_seed(KeyLine *keys, const Game *game);

/* Lets the screen that has just been drawn come in from the dark. */
void fade_in(Ui *ui, Time since);

/* Menu actions. */
void choose_title(App *app, int32_t unused);
void choose_quit(App *app, int32_t unused);
void choose_replay(App *app, int32_t unused);   /* of the game that has just been won */
void choose_settings(App *app, int32_t unused); /* which come back to the present screen */

#endif
