/* What the screens round the puzzles are made from. */
#ifndef MAZEBOUND_GAME_PUZZLES_PAGES_H
#define MAZEBOUND_GAME_PUZZLES_PAGES_H

#include "base/date.h"
#include "engine/game.h"
#include "engine/levels/puzzle/hunt.h"
#include "render/widgets.h"

/* calendar.c: A month of daily puzzles. */

enum { WEEK_DAYS = 7, CALENDAR_WEEKS = 6, LONGEST_MONTH = 31 };

typedef struct {
    int32_t stars;
    bool begun;
    bool on_time; /* it is part of a streak */
} CalendarDay;

typedef struct {
    Day first;
    int32_t length;
    Day today;
    CalendarDay days[LONGEST_MONTH];
} Month;

/* The month that holds the day, with nothing played. */
Month month_of(Day day, Day today);

/* The column and the week of the day at `index`, as a rectangle of one by one. */
Rect month_place(const Month *month, int32_t index);

/* As in "Friday 25 December", and "December 2026". */
Message day_in_words(Day day);
Label month_in_words(const Month *month);

/* Draws the weekdays and the days, and notes where each day lies. `selected` is an index, or none of them. */
void draw_month(Ui *ui, Rect room, const Month *month, int32_t selected, Rect cells[LONGEST_MONTH]);

/* daily_cards.c: What the Daily screen says of a day's puzzle and of today's campaign. */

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

/* lantern.c: The Deep's light and depth, as pictures. */

/* As high as the room, and at its centre. The flame goes from out at 0 to full at 1. */
void draw_lantern(Ui *ui, Rect room, float flame, Colour colour);

/* A step for each floor, going down to the right. A floor that was won shows its stair, with one arrow or
 * two; the one after them has its number picked out. */
void draw_depth(Ui *ui, Rect room, const Game *game);

/* A number under its caption, both centred. */
void draw_figure(Ui *ui, Rect room, const char *caption, Label value, Colour colour);

#endif
