#include "base/date.h"

enum { FIRST_YEAR = 1970, LAST_YEAR = 9999, MONTHS = 12, FEBRUARY = 2, SECONDS_PER_DAY = 24 * 60 * 60 };
enum { WEEK = 7, FIRST_WEEKDAY = 3, LONGEST_YEAR = 366 };

static int32_t leap_years_before(int32_t year)
{
    return (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
}

static int32_t month_length(int32_t year, int32_t month)
{
    static const int32_t LENGTHS[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return LENGTHS[month - 1] +
           (month == FEBRUARY ? leap_years_before(year + 1) - leap_years_before(year) : 0);
}

bool date_exists(Date date)
{
    return date.year >= FIRST_YEAR && date.year <= LAST_YEAR && date.month >= 1 && date.month <= MONTHS &&
           date.day >= 1 && date.day <= month_length(date.year, date.month);
}

Day date_day(Date date)
{
    Day day = (date.year - FIRST_YEAR) * (LONGEST_YEAR - 1) + leap_years_before(date.year) -
              leap_years_before(FIRST_YEAR);
    for (int32_t month = 1; month < date.month; month++) {
        day += month_length(date.year, month);
    }
    return day + date.day - 1;
}

Date day_date(Day day)
{
    Date date = {FIRST_YEAR + day / LONGEST_YEAR, 1, 1};
    while (date_day((Date){date.year + 1, 1, 1}) <= day) {
        date.year++;
    }
    date.day += day - date_day(date);
    while (date.day > month_length(date.year, date.month)) {
        date.day -= month_length(date.year, date.month++);
    }
    return date;
}

Day day_at(int64_t seconds_since_1970)
{
    const int64_t days = seconds_since_1970 / SECONDS_PER_DAY;
    const Day last = date_day((Date){LAST_YEAR + 1, 1, 1}) - 1;
    return days > last ? last : (Day)(days < 0 ? 0 : days);
}

int32_t day_weekday(Day day)
{
    return (day + FIRST_WEEKDAY) % WEEK;
}

Label day_label(Day day)
{
    const Date date = day_date(day);
    return label_of("%04d-%02d-%02d", date.year, date.month, date.day);
}

uint64_t day_number(Day day)
{
    const Date date = day_date(day);
    const int32_t number = date.year * 10000 + date.month * 100 + date.day;
    return (uint64_t)number;
}

Date date_of_number(uint64_t number)
{
    return (Date){number / 10000 > LAST_YEAR ? 0 : (int32_t)(number / 10000), (int32_t)(number / 100 % 100),
                  (int32_t)(number % 100)};
}
