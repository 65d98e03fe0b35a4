/* A month of daily puzzles. */
#ifndef MAZEBOUND_RENDER_CALENDAR_H
#define MAZEBOUND_RENDER_CALENDAR_H

#include "base/date.h"
#include "render/tiles.h"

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

#endif
