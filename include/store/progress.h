/* How far the player has come in the book and the daily games. It is all worked out from the records of the
 * saved games, so there is no file of its own to lose, and none to fall out of step. */
#ifndef MAZEBOUND_STORE_PROGRESS_H
#define MAZEBOUND_STORE_PROGRESS_H

#include "base/date.h"
#include "engine/levels/puzzle/book.h"
#include "store/saved_games.h"

/* Of one puzzle, or one day's campaign. Either record may be none. */
typedef struct {
    Record win;        /* the one that counts: a daily game's first, otherwise the best */
    Record unfinished; /* the latest */
    bool hinted;       /* in any game */
} Standing;

Standing standing_of_daily_puzzle(const Records *records, Day day);
Standing standing_of_daily_campaign(const Records *records, Day day);

typedef struct {
    Standing puzzles[BOOK_PUZZLES];
    int32_t solved;
    int32_t stars;
    int32_t next; /* the number of the first unsolved puzzle from the one played last; that one if none is */
} BookProgress;

void book_progress_read(BookProgress *progress, const Records *records);

/* A daily puzzle that is begun on its day may be finished this long after midnight. */
enum { STREAK_GRACE_HOURS = 3 };

/* Whether a daily puzzle's win adds to the streak. */
bool win_is_on_time(const Record *win);

typedef struct {
    int32_t days; /* it lasts until a whole day has been missed */
    int32_t best;
} Streak;

Streak streak_on(const Records *records, Day today);

/* Leaves of the book and the daily puzzles only each one's win that counts, and the game of each kind that
 * was left last. The others wait on the map and in the calendar. A daily campaign that is not its day's first
 * win becomes unofficial. The order is kept. */
void records_thin_out(Records *records);

#endif
