#include "store/saves.h"

#include <stdlib.h>

#include "base/array.h"

enum { MS_PER_SECOND = 1000, SECONDS_PER_HOUR = 60 * 60 };

static bool counts_before(const Record *win, const Record *other)
{
    return record_is_daily_puzzle(win) || record_is_daily_campaign(win) ? record_is_after(other, win)
                                                                        : record_compare(win, other) < 0;
}

static void take_in(Standing *standing, const Record *record)
{
    standing->hinted = standing->hinted || record->hints > 0;
    if (record->won && (!record_exists(&standing->win) || counts_before(record, &standing->win))) {
        standing->win = *record;
    } else if (!record->won && record_is_after(record, &standing->unfinished)) {
        standing->unfinished = *record;
    }
}

/* The seed alone is not enough: a campaign whose seed was typed, and looks like a date, is not that day's. */
static Standing standing_of(const Records *records, bool (*is_daily)(const Record *record), uint64_t seed)
{
    Standing standing = {0};
    for (int32_t i = 0; i < records->count; i++) {
        const Record *record = &records->items[i];
        if (record->seed == seed && is_daily(record)) {
            take_in(&standing, record);
        }
    }
    return standing;
}

Standing standing_of_daily_puzzle(const Records *records, Day day)
{
    return standing_of(records, record_is_daily_puzzle, day_number(day));
}

Standing standing_of_daily_campaign(const Records *records, Day day)
{
    return standing_of(records, record_is_daily_campaign, day_number(day));
}

void book_progress_read(BookProgress *progress, const Records *records)
{
    *progress = (BookProgress){0};
    const Record *last_played = NULL;
    for (int32_t i = 0; i < records->count; i++) {
        const Record *record = &records->items[i];
        if (record_is_of_book(record)) {
            take_in(&progress->puzzles[record->seed - 1], record);
            last_played = last_played == NULL || record_is_after(record, last_played) ? record : last_played;
        }
    }
    const int32_t latest = last_played != NULL ? (int32_t)last_played->seed - 1 : 0;
    progress->next = latest + 1;
    for (int32_t ahead = BOOK_PUZZLES - 1; ahead >= 0; ahead--) {
        const int32_t index = (latest + ahead) % BOOK_PUZZLES;
        const Record *win = &progress->puzzles[index].win;
        progress->solved += record_exists(win);
        progress->stars += (int32_t)win->stars;
        progress->next = record_exists(win) ? progress->next : index + 1;
    }
}

bool win_is_on_time(const Record *win)
{
    const int64_t grace = (int64_t)STREAK_GRACE_HOURS * SECONDS_PER_HOUR;
    const Date date = date_of_number(win->seed);
    return record_is_daily_puzzle(win) && win->won && win->daily && date_exists(date) &&
           day_at((int64_t)(win->saved_ms / MS_PER_SECOND) - grace) <= date_day(date);
}

static int compare_days(const void *first, const void *second)
{
    return *(const Day *)first - *(const Day *)second;
}

/* A run that reaches past today counts as well: the clock has been set back, and nothing was missed. */
Streak streak_on(const Records *records, Day today)
{
    Streak streak = {0};
    Day *days = calloc((size_t)records->count + 1, sizeof *days);
    if (days == NULL) {
        return streak;
    }
    int32_t count = 0;
    for (int32_t i = 0; i < records->count; i++) {
        if (win_is_on_time(&records->items[i])) {
            days[count++] = date_day(date_of_number(records->items[i].seed));
        }
    }
    qsort(days, (size_t)count, sizeof *days, compare_days);
    for (int32_t i = 0, first = 0; i < count; i++) {
        first = i > 0 && days[i] > days[i - 1] + 1 ? i : first;
        const int32_t run = days[i] - days[first] + 1;
        streak.best = max_int(streak.best, run);
        streak.days = days[i] >= today - 1 ? max_int(streak.days, run) : streak.days;
    }
    free(days);
    return streak;
}

static bool is_outdone(const Records *records, const Record *record)
{
    for (int32_t i = 0; i < records->count && record_is_progress(record); i++) {
        const Record *other = &records->items[i];
        if (other->mode == record->mode && other->won == record->won &&
            (record->won ? other->seed == record->seed && counts_before(other, record)
                         : record_is_after(other, record))) {
            return true;
        }
    }
    return false;
}

static bool is_daily_won_before(const Records *records, const Record *record)
{
    if (!record_is_daily_campaign(record)) {
        return false;
    }
    const Record first = standing_of(records, record_is_daily_campaign, record->seed).win;
    return record_exists(&first) && !record_is(&first, record);
}

void records_thin_out(Records *records)
{
    Records kept = {0};
    for (int32_t i = 0; i < records->count; i++) {
        if (!is_outdone(records, &records->items[i])) {
            Record record = records->items[i];
            record.unofficial = record.unofficial || is_daily_won_before(records, &record);
            records_add(&kept, &record);
        }
    }
    free(records->items);
    *records = kept;
}
