/* The tiles and cards of the book's map and the calendar. */
#ifndef MAZEBOUND_RENDER_TILES_H
#define MAZEBOUND_RENDER_TILES_H

#include "render/widgets.h"

/* A puzzle as a number with its stars under it, or with three dots while it is only begun. */
typedef struct {
    int32_t number;
    int32_t stars; /* 0 until it is solved */
    bool begun;
    bool selected;
    Colour tint; /* of its ground, once it is solved */
} PuzzleTile;

void draw_puzzle_tile(Ui *ui, Rect rect, const PuzzleTile *tile);

/* A panel that can be chosen. */
void draw_card(Ui *ui, Rect rect, bool selected);

/* A row's key and label, as the first line of a card. */
void draw_card_heading(Ui *ui, Rect line, const MenuRow *row, bool selected);

/* A card with a row's key and label, and its detail under them. */
void draw_button(Ui *ui, Rect rect, const MenuRow *row, bool selected);

/* Cuts a figure, with its caption over it, from the right of a page's heading. */
void draw_total(Ui *ui, Rect *heading, const char *caption, const char *value, Colour colour);

#endif
