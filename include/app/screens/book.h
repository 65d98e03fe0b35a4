/* Playing the book's puzzles, and what the book adds to the screen in play. */
#ifndef MAZEBOUND_APP_SCREENS_BOOK_H
#define MAZEBOUND_APP_SCREENS_BOOK_H

#include "app/app.h"
#include "render/tiles.h"

/* Plays a puzzle, counted from 1, going on with its unfinished game if it has one. */
void book_play(App *app, int32_t number);

/* The same, as a menu action. */
void choose_book_puzzle(Screen *screen, int32_t number);

/* Brings `app->book` up to date with the saved games. */
void book_refresh(App *app);

/* Of a game of the book. */
int32_t book_number(const Game *game);

Colour chapter_colour(const Theme *theme, int32_t chapter);
PuzzleTile book_tile(const App *app, const Theme *theme, int32_t number, bool selected);

/* For the book's row in mode_screens.c. The panel holds the ten tiles of the chapter in play. */
enum { BOOK_PANEL_POINTS = 104 };
void book_offer_next(Screen *pause);
void book_draw_panel(Screen *play, Ui *ui, Rect room);
bool book_panel_input(Screen *play, const Input *input);

#endif
