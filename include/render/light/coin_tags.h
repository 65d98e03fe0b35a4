/* The numbers beside level 4's coins. Each has a cell of wall to itself, where nobody can walk, so it never
 * hides anything and never has to move. */
#ifndef MAZEBOUND_RENDER_LIGHT_COIN_TAGS_H
#define MAZEBOUND_RENDER_LIGHT_COIN_TAGS_H

#include "engine/board.h"
#include "render/board_layout.h"

typedef struct {
    Cell cells[MAX_COINS]; /* the coin's own, if there is no wall to spare beside it */
} CoinTags;

CoinTags coin_tags_place(const Board *board);

void draw_coin_tag(Ui *ui, const BoardLayout *layout, Cell coin, Cell place, int32_t steps);

#endif
