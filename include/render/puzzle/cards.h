/* The panel beside a puzzle: a card for each kind of piece on its board, and what the marks mean. */
#ifndef MAZEBOUND_RENDER_PUZZLE_CARDS_H
#define MAZEBOUND_RENDER_PUZZLE_CARDS_H

#include "engine/levels/puzzle/hunt.h"
#include "render/ui.h"

typedef struct {
    Rect panel;
    Rect foot; /* a strip `foot_points` high at its foot; empty if the cards cannot spare it */
} Cards;

/* Cuts the panel from the right of `*room`, unless that is too narrow for both it and a board. */
Cards draw_cards(Ui *ui, Rect *room, const Hunt *hunt, int32_t foot_points);

#endif
