#include "store/saves.h"

#include <stdlib.h>

#include "base/array.h"

enum { SECONDS_PER_HOUR = 60 * 60 };

static bool counts_before(const Record *win, const Record *other)
{
    return record_is_daily_puzzle(win) || record_is_daily_campaign(win) ? record_is_after(other, win)
                                                                        : record_compare(win, other) < 0;
}

static void take_in(Standing *standing, const Record *record)
{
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

NightProgress night_progress_read(const Records *records)
{
    NightProgress progress = {.open = 1};
    for (int32_t i = 0; i < records->count; i++) {
        const Record *record = &records->items[i];
        if (record->mode == MODE_CAMPAIGN && record->won && record->first_level == 1) {
            const int32_t night = record_night(record);
            progress.stars[night] = max_int(progress.stars[night], (int32_t)record->stars);
            progress.open = clamp_int(night + 1, progress.open, NIGHT_COUNT);
        }
    }
    return progress;
}

/* After a journey, the zone in which less of the day has passed decides. */
bool win_is_on_time(const Record *win)
{
    const Moment before_grace = {record_moment(win).seconds - (int64_t)STREAK_GRACE_HOURS * SECONDS_PER_HOUR,
                                 min_int(win->began_offset, win->saved_offset)};
    const Date date = date_of_number(win->seed);
    return record_is_daily_puzzle(win) && win->won && win->daily && date_exists(date) &&
           moment_day(before_grace) <= date_day(date);
}

/* A date on which the puzzle was won, or today. */
typedef struct {
    Day day;
    Moment moment;
} Visit;

static int compare_visits(const void *first, const void *second)
{
    const Visit *a = first;
    const Visit *b = second;
    return a->day != b->day
               ? a->day - b->day
               : (a->moment.seconds > b->moment.seconds) - (a->moment.seconds < b->moment.seconds);
}

/* One date may be missing if a journey east has cut it short or skipped it, or if it has not yet ended by the
 * clock of the win before. Daylight saving moves a clock by an hour, and is no journey. */
static bool keeps_streak(Visit win, Visit next)
{
    const bool went_east = next.moment.zone - win.moment.zone > SECONDS_PER_HOUR;
    const bool unended = moment_day((Moment){next.moment.seconds, win.moment.zone}) <= win.day + 1;
    return next.day <= win.day + (went_east || unended ? 2 : 1);
}

Streak streak_on(const Records *records, Moment now)
{
    Streak streak = {0};
    Visit *wins = calloc((size_t)records->count + 1, sizeof *wins);
    if (wins == NULL) {
        return streak;
    }
    const Visit today = {moment_day(now), now};
    int32_t count = 0;
    for (int32_t i = 0; i < records->count; i++) {
        const Record *record = &records->items[i];
        if (win_is_on_time(record)) {
            const Visit win = {date_day(date_of_number(record->seed)), record_moment(record)};
            /* After a journey west, a win in the past may be dated tomorrow. */
            if (win.day <= today.day || win.moment.seconds <= now.seconds) {
                wins[count++] = win;
            }
        }
    }
    qsort(wins, (size_t)count, sizeof *wins, compare_visits);
    int32_t run = 0;
    for (int32_t i = 0; i < count; i++) {
        run = i > 0 && keeps_streak(wins[i - 1], wins[i]) ? run + (wins[i].day != wins[i - 1].day) : 1;
        streak.best = max_int(streak.best, run);
    }
    streak.days = count > 0 && keeps_streak(wins[count - 1], today) ? run : 0;
    free(wins);
    return streak;
}

/* Records that compete for one place have the same key. */
typedef struct {
    uint64_t kind;
    uint64_t seed;
    Record *record;
} Rival;

static int compare_keys(const void *first, const void *second)
{
    const Rival *a = first;
    const Rival *b = second;
    return a->kind != b->kind ? (a->kind > b->kind) - (a->kind < b->kind)
                              : (a->seed > b->seed) - (a->seed < b->seed);
}

/* Of `count` rivals for one place. One that is to be left out becomes no record. */
static void settle(const Rival *rivals, int32_t count)
{
    const Record *best = NULL;
    for (int32_t i = 0; i < count; i++) {
        const Record *record = rivals[i].record;
        if (record->won ? best == NULL || counts_before(record, best)
                        : record_is_progress(record) && (best == NULL || record_is_after(record, best))) {
            best = record;
        }
    }
    for (int32_t i = 0; i < count && best != NULL; i++) {
        Record *record = rivals[i].record;
        if (record != best && record_is_progress(record)) {
            record->saved_ms = 0;
        } else if (record != best) {
            record->unofficial = true;
        }
    }
}

void records_thin_out(Records *records)
{
    Rival *rivals = array_new(records->count, sizeof *rivals);
    if (rivals == NULL) {
        return;
    }
    int32_t count = 0;
    for (int32_t i = 0; i < records->count; i++) {
        Record *record = &records->items[i];
        if (record_is_progress(record)) {
            rivals[count++] = (Rival){2 * record->mode + record->won, record->won ? record->seed : 0, record};
        } else if (record_is_daily_campaign(record)) {
            rivals[count++] = (Rival){2 * record->mode, record->seed, record};
        }
    }
    qsort(rivals, (size_t)count, sizeof *rivals, compare_keys);
    for (int32_t first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_keys(&rivals[first], &rivals[end]) == 0) {
            end++;
        }
        settle(rivals + first, end - first);
    }
    free(rivals);
    int32_t kept = 0;
    for (int32_t i = 0; i < records->count; i++) {
        if (record_exists(&records->items[i])) {
            records->items[kept++] = records->items[i];
        }
    }
    records->count = kept;
}
