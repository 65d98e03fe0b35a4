/* What the Daily screen says of a day's puzzle and of today's campaign. */
#ifndef MAZEBOUND_RENDER_DAILY_CARDS_H
#define MAZEBOUND_RENDER_DAILY_CARDS_H

#include "engine/levels/puzzle/puzzle.h"
#include "render/calendar.h"

typedef struct {
    const MenuRow *row;
    bool selected;
    Message subtitle;
    Message state; /* as in "Solved in 31, par 28" */
    bool played;
} DailyCard;

/* `puzzle` is NULL while it is being made. */
void draw_daily_puzzle_card(Ui *ui, Rect rect, const DailyCard *card, const Puzzle *puzzle, Day day,
                            int32_t stars);
void draw_daily_campaign_card(Ui *ui, Rect rect, const DailyCard *card, int32_t levels_won);

#endif
