/* Games on disk. */
#ifndef MAZEBOUND_STORE_SAVES_H
#define MAZEBOUND_STORE_SAVES_H

#include "base/date.h"
#include "engine/board.h"
#include "engine/game.h"
#include "engine/levels/puzzle/sources.h"
#include "engine/playback.h"
#include "store/data_folder.h"
#include "store/record.h"
#include "store/replay.h"
#include "system/job.h"

/* old_names.c: Reads the record that the first two releases put at the start of a file's name. */
bool old_name_read(Record *record, const char *name);

/* Such a name for a note, since a full disk takes only an empty file. The next listing migrates it. */
void old_name_write(const Record *record, char name[RECORD_NAME_CAPACITY]);

/* saved_games.c: The saved games in the data folder: a replay for each, whose header is its record. A file's
 * name means nothing, and of several copies of one game the furthest on counts.
 *
 * No lock is needed. A game that is continued goes on in a new file, to which nobody else writes, and the
 * file that it came from is removed only if that still holds the save that was read.
 *
 * Where a finished game cannot be written, or is found damaged, a note stands for it: a header alone. */

/* The task of GAME_LISTING, which begins as a folder and zeroes, and reads a file at each step. On the way it
 * migrates the files of earlier releases, and clears out the drafts that a killed game left behind. */
typedef struct {
    DataFolder folder;
    Records records; /* ranked, in the end */
    Message trouble; /* about a replay whose header could not be read; empty if there is none */
    int32_t steps;
} GameLister;

extern const JobKind GAME_LISTING;

/* The same work, at once. */
Records saved_games_list(const DataFolder *folder);

/* Gives the record a file with a readable name, which the tag keeps apart from others. */
void saved_games_name(Record *record, uint64_t tag);

/* Writes the game to the record's file. The earlier save, which may be none, is then gone unless it is of a
 * finished game. */
Work saved_games_put_step(ReplayDraft *draft, const DataFolder *folder, const Game *game,
                          const Record *record, const Record *earlier, Failure *failure);

/* Writes a note, if the game is finished. The record is then that of the note. */
bool saved_games_note(const DataFolder *folder, Record *record);

/* Whether the record's file holds just that save. */
bool saved_games_have(const DataFolder *folder, const Record *record);

/* What comes before reading a game, and after a reading that fails. A file that is damaged or too new is
 * moved aside, and the failure says why and where to. Whatever happens, `record` moves on to what now stands
 * for the game: a later save, another copy, a note, or none. */
FILE *saved_games_open(const DataFolder *folder, Record *record, Failure *failure);
bool saved_games_refuse(const DataFolder *folder, Record *record, ReplayStatus status, Failure *failure);

/* autosave.c: The list of games, kept in memory, and when the game in play is saved: a second after a move,
 * later for a huge board, at once after a move that burns light, and at once when play stops. */

/* How far a game has come. */
typedef struct {
    int32_t entries;
    int32_t tries;
    int32_t tick;
} SavePoint;

/* It begins with its first three fields set and the rest zeroes. */
typedef struct {
    const DataFolder *folder;
    void (*tell)(void *listener, const char *notice); /* of trouble with the disk, and of its end */
    void *listener;

    Records records; /* ranked: the folder's at the last look, and all that were played since the start */
    Job *listing;    /* NULL unless the folder is being looked through */
    bool is_listed;  /* the first look is over */
    uint64_t order;  /* the highest of any save */

    Record latest;      /* the last save of the game in play that was begun or loaded */
    SavePoint saved_at; /* as of that save */
    Record loaded;      /* the save from which it was continued */
    double due;         /* of the next save; 0 while there is no move to save */
    Job *job;           /* NULL while nothing is being written */
    bool failing;       /* the player has been told, and no save has worked since */
    bool has_failed;    /* at any time */
} Autosave;

/* Call every frame, with the time in milliseconds. Returns how long the loop may sleep. */
double autosave_update(Autosave *autosave, const Game *game, bool stopped, double now);

/* Call before the game is dropped for another. It saves the game, and may take it over to do so. */
void autosave_let_go(Autosave *autosave, Game *game);

/* Call when the game has just been read from this save. */
void autosave_adopt(Autosave *autosave, const Game *game, const Record *record);

/* Saves, and waits for the disk. False if the game could not be saved. */
bool autosave_finish(Autosave *autosave, const Game *game, Failure *failure);

/* Call after autosave_finish. */
void autosave_free(Autosave *autosave);

/* Begins a look through the folder: at the start, and whenever another program may have changed it. */
void autosave_look(Autosave *autosave);

/* The same after many games have come at once. It counts as a first look. */
void autosave_look_afresh(Autosave *autosave);

/* Whether the first look is under way, for which autosave_list would wait. */
bool autosave_is_looking(Autosave *autosave);

/* A copy of the list, with the game in play as it stands, written yet or not. */
Records autosave_list(Autosave *autosave, const Game *game);

/* Call with the record that saved_games_open or saved_games_refuse has left. */
void autosave_relist(Autosave *autosave, const Record *record);

/* Whether the record is that of the game in play. */
bool autosave_is_in_play(const Autosave *autosave, const Record *record);

/* ghost_file.c: Each race's ghost, kept so that the race can be continued. It is an ordinary replay, dated as
 * the race is, which is how that race knows it again. */

Work ghost_file_write_step(ReplayDraft *draft, const DataFolder *folder, const Ghost *ghost, const Game *race,
                           Failure *failure);

/* All zeroes unless a file is whole and was written for this game. */
void ghost_file_read(const DataFolder *folder, Ghost *ghost, const Game *race);

/* progress.c: How far the player has come in the nights, the book and the daily games. It is all worked out
 * from the records of the saved games, so there is no file of its own to lose, and none to fall out of step.
 */

/* Of one puzzle, or one day's campaign. Either record may be none. */
typedef struct {
    Record win;        /* the one that counts: a daily game's first, otherwise the best */
    Record unfinished; /* the latest */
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

/* Only a campaign that was won from level 1 counts. */
typedef struct {
    int32_t open;                   /* all up to the one after the last that was won */
    int32_t stars[NIGHT_COUNT + 1]; /* the best, by night; 0 until it is won */
} NightProgress;

NightProgress night_progress_read(const Records *records);

/* A daily puzzle that is begun on its day may be finished this long after midnight. */
enum { STREAK_GRACE_HOURS = 3 };

/* Whether a daily puzzle's win adds to the streak. */
bool win_is_on_time(const Record *win);

typedef struct {
    int32_t days; /* it lasts until a whole day has been missed */
    int32_t best;
} Streak;

/* A win that lies in the future, by a clock that was wrong, does not count until its date. */
Streak streak_on(const Records *records, Moment now);

/* Leaves of the book and the daily puzzles only each one's win that counts, and the game of each kind that
 * was left last. The others wait on the map and in the calendar. A daily campaign that is not its day's first
 * win becomes unofficial. The order is kept. */
void records_thin_out(Records *records);

/* seen_answers.c: The boards on which the player has taken a hint or been shown the answer, in whichever game
 * or screen: an empty file for each, named after its board_identity. */

/* With its folder set and the rest zeroes, it is ready. Free `added` afterwards. */
typedef struct {
    const DataFolder *folder;
    uint64_t *added; /* since the program began, so known even where the folder cannot be written */
    int32_t count;
    int32_t capacity;
} SeenAnswers;

/* Adding a board again costs no look at the disk. */
void seen_answers_add(SeenAnswers *seen, uint64_t identity);
bool seen_answers_have(const SeenAnswers *seen, uint64_t identity);

/* Adds the try's board, if the try had a hint or the answer. */
void seen_answers_add_try(SeenAnswers *seen, const Try *try);

#endif
