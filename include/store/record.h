/* What the title and the records say of a saved game. It is the header of the game's replay, so there is no
 * index to fall out of step. */
#ifndef MAZEBOUND_STORE_RECORD_H
#define MAZEBOUND_STORE_RECORD_H

#include "base/date.h"
#include "engine/game.h"
#include "engine/levels/puzzle/sources.h"

enum { RECORD_TITLE_CAPACITY = sizeof(((GameSetup *)NULL)->title), RECORD_NAME_CAPACITY = 256 };

/* The last moment of a save: in the year 2984, which every calendar reaches. */
#define RECORD_LAST_MS INT64_C(32000000000000)

/* The numbers have one type so that one table can write and read them. All zeroes is no record. */
typedef struct {
    uint64_t saved_ms; /* since 1970, UTC, by a clock that may have been wrong */
    uint64_t game;     /* random, and the same in every save of one game, up to the one that finishes it */
    uint64_t mode;
    uint64_t daily;
    uint64_t seed;
    uint64_t night;       /* 0 for the first, as in all that the releases stored: see record_night */
    uint64_t first_level; /* these two count stages from 1 */
    uint64_t level;
    uint64_t won;
    uint64_t stars;
    uint64_t most_stars;
    uint64_t moves;
    uint64_t par;
    uint64_t ticks;
    uint64_t hints;
    uint64_t turn_based;
    uint64_t speed_percent;
    uint64_t light;
    uint64_t lost;
    uint64_t tries;         /* 0 for puzzles, and in the names of the first release */
    uint64_t wall_permille; /* these two of level 3, and known only where there are zombies */
    uint64_t zombies;
    uint64_t order; /* higher than that of every save known before it; 0 in those of the first release */
    uint64_t actions;
    uint64_t restarts; /* these two are 0 in the saves of the first two releases */
    uint64_t undos;
    uint64_t is_note;     /* of a finished game whose replay could not be kept */
    uint64_t hinted;      /* only in format 2: the first board was, in an earlier game */
    int32_t chosen_walls; /* these two as in GameSetup */
    int32_t chosen_zombies;
    char title[RECORD_TITLE_CAPACITY];
    uint64_t began;       /* as in GameSetup */
    int32_t began_offset; /* these two: the seconds by which the player's clock was ahead of UTC */
    int32_t saved_offset;
    uint64_t size;  /* of a single Descent maze; otherwise 0 */
    uint64_t board; /* the checksum of the first board; 0 if it is not known */

    /* These are not stored. */
    bool unofficial; /* it says daily, but it is not the day's first win */
    bool is_redrawn; /* a board was not its seed's first */
    bool is_ours;    /* this run of the program made the save, whether or not the disk took it */
    char file[RECORD_NAME_CAPACITY];
} Record;

/* Fills in all that the game tells, which is not when or where it was saved. The game must have a try. */
void record_describe(Record *record, const Game *game);

/* The other way: the game as it began, with no try yet. */
void record_begin_game(const Record *record, Game *game);

static inline bool record_exists(const Record *record)
{
    return record->saved_ms != 0;
}

/* Whether the game cannot be played on. */
static inline bool record_is_finished(const Record *record)
{
    return record->won || record->lost;
}

/* How many stages lie behind it, counting from the mode's first. */
static inline int32_t record_depth(const Record *record)
{
    return (int32_t)record->level - !record->won;
}

static inline const Mode *record_mode(const Record *record)
{
    return mode_of((ModeId)record->mode);
}

static inline int32_t record_night(const Record *record)
{
    return record->night > 0 ? (int32_t)record->night : 1;
}

static inline bool record_is_daily_campaign(const Record *record)
{
    return record_mode(record)->has_daily && record->daily && record->first_level == 1 && !record->unofficial;
}

static inline bool record_is_daily_puzzle(const Record *record)
{
    return record_mode(record)->seed_names == SEED_NAMES_DAY;
}

static inline Ranking record_ranking(const Record *record)
{
    return record_is_daily_campaign(record) ? RANKING_DAILY_CAMPAIGN : record_mode(record)->ranking;
}

static inline bool record_is_of_book(const Record *record)
{
    return record_mode(record)->seed_names == SEED_NAMES_BOOK_PUZZLE && record->seed >= 1 &&
           record->seed <= BOOK_PUZZLES;
}

/* Whether it shows on the book's map or in the calendar. */
static inline bool record_is_progress(const Record *record)
{
    return record_mode(record)->seed_names != SEED_NAMES_NOTHING;
}

/* A game's number, from a random tag. Only games of one mode and seed could share one by chance. */
static inline uint64_t record_game_number(const Record *record, uint32_t tag)
{
    return (random_mix(record->mode, record->seed) & ~(uint64_t)UINT32_MAX) | tag;
}

/* Whether both are the same save. */
bool record_is(const Record *record, const Record *other);

/* Whether it was saved after the other, whatever the clock said. Any save is after no record. */
bool record_is_after(const Record *record, const Record *other);

/* For qsort. Unfinished games come first, the latest on top. Finished games follow, the best on top: by
 * stars, then by moves against par, then by time. Runs on a supply of light go by floors and light first. */
int record_compare(const void *first, const void *second);

/* What was played, as in "Levels 1-4", or where it stands, as in "Level 2" or "Night 3, level 2". */
Message record_subject(const Record *record);

static inline Moment record_moment(const Record *record)
{
    return (Moment){(int64_t)(record->saved_ms / 1000), record->saved_offset};
}

/* The local date of the save, as in "2026-12-25". */
Label record_date(const Record *record);

/* Level 3's wall probability, as in ".45"; "-" if it is not known. */
Label record_walls(const Record *record);

/* What made it easier, as in "turns 70%"; empty if nothing did. */
Label record_pace(const Record *record);

/* A line about a won game, for sharing. */
void record_write_line(const Record *record, char *line, size_t capacity);

/* shared_line.c: Reads a campaign's line back, from among other text and as chat programs leave it. */

typedef struct {
    GameSetup setup; /* that gives its boards */
    bool is_redrawn; /* but for those that its player asked for anew */
} SharedLine;

/* Whether the text has the beginning of such a line, so that shared_line_read is the one to judge it. */
bool shared_line_is_in(const char *text);
bool shared_line_read(const char *text, SharedLine *line, Failure *failure);

/* records.c: The list of games. Each is in it once, by the copy that is furthest on: a finished one before
 * any other, and otherwise the one with most actions. */

/* All zeroes is empty. Free `items` afterwards. */
typedef struct {
    Record *items;
    int32_t count;
    int32_t capacity;
} Records;

/* Adds it at the end. Where memory runs out, the list is only the shorter for it. */
void records_add(Records *records, const Record *record);

/* Leaves one copy of each game, in the order of record_compare. */
void records_rank(Records *records);

/* Puts it in its place in a ranked list, unless a copy there is further on. */
void records_put(Records *records, const Record *record);

/* NULL if the game is not there. */
Record *records_find(const Records *records, uint64_t game);
void records_remove(Records *records, uint64_t game);

#endif
