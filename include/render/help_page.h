/* A page of help: some rules, beside a legend of what is on the board. */
#ifndef MAZEBOUND_RENDER_HELP_PAGE_H
#define MAZEBOUND_RENDER_HELP_PAGE_H

#include "render/pieces.h"
#include "render/widgets.h"

/* The first ones are the pieces themselves. */
typedef enum {
    SYMBOL_WALL = PIECE_COUNT,
    SYMBOL_TRAIL,
    SYMBOL_ARROW,
    SYMBOL_GREEN,
    SYMBOL_BLUE,
    SYMBOL_PAINT,
    SYMBOL_LIGHT,
    SYMBOL_FLOOD_PLAYER,
    SYMBOL_FLOOD_EXIT,
    SYMBOL_FOOTHOLD,
    SYMBOL_BLOCKER,
    SYMBOL_GAP,
    SYMBOL_DOOR,
    SYMBOL_PUZZLE, /* plus a letter that draw_puzzle_letter knows */
} Symbol;

typedef struct {
    const char *title;
    const char *rules; /* paragraphs */
    struct {
        int32_t symbol;      /* a Piece or a Symbol */
        const char *meaning; /* NULL after the last */
    } legend[7];
} HelpPage;

void draw_help_page(Ui *ui, Rect room, const HelpPage *page);

#endif
