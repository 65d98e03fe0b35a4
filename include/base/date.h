/* Days of the Gregorian calendar. */
#ifndef MAZEBOUND_BASE_DATE_H
#define MAZEBOUND_BASE_DATE_H

#include <stdbool.h>

#include "base/text.h"

/* Days since 1970-01-01. */
typedef int32_t Day;

typedef struct {
    int32_t year;  /* 1970 to 9999 */
    int32_t month; /* these two from 1 */
    int32_t day;
} Date;

/* In UTC. A time outside those years gives their first or last day. */
Day day_at(int64_t seconds_since_1970);

/* A time, and the zone in which the player lived it. */
typedef struct {
    int64_t seconds; /* since 1970, UTC */
    int32_t zone;    /* how many seconds the local clock was ahead of UTC */
} Moment;

/* The local date. */
static inline Day moment_day(Moment moment)
{
    return day_at(moment.seconds + moment.zone);
}

Date day_date(Day day);
Day date_day(Date date);
bool date_exists(Date date);

/* 0 for Monday. */
int32_t day_weekday(Day day);

/* As in "2026-12-25". */
Label day_label(Day day);

/* As in 20261225, which is a daily game's seed; and back. */
uint64_t day_number(Day day);
Date date_of_number(uint64_t number);

#endif
