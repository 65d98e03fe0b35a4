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

/* game_copy.c: A copy of a game's record for another thread, kept up to date by handing over only what is
 * new. A copy borrows the game's boards, which never change, and is good for writing a replay but not for
 * play. */

/* How far a game has come. */
typedef struct {
    int32_t entries;
    int32_t tries;
    int32_t tick;
} SavePoint;

typedef struct {
    Game game; /* its tries and entries are only those from these two on */
    int32_t first_try;
    int32_t first_entry;
} GameChanges;

/* Takes what has happened since the point. Free `changes->game` afterwards, even if memory ran out. */
bool game_changes_take(GameChanges *changes, const Game *game, SavePoint since);

/* A copy begins as all zeroes, and is freed as a game is. False if memory runs out, or changes were missed.
 */
bool game_copy_update(Game *copy, const GameChanges *changes);

/* record_name.c: A record's figures as the name of a file, so that games are listed without being played
 * through, and a win can be noted even on a full disk. Names are in digits and small letters, which every
 * disk takes. */

typedef struct {
    char text[RECORD_NAME_CAPACITY];
} RecordName;

/* A record that was read from a name of the first release keeps that name. */
RecordName record_name(const Record *record);

/* Reads the name at the start of the text, and returns what follows it; NULL if there is none. */
const char *record_read_name(Record *record, const char *text);

/* saved_games.c: The saved games in the data folder: a replay for each, named after its record.
 *
 * A game's first save in a sitting is a new, open replay, after which the save that it carries on from is
 * removed. Later saves add to that file and then rename it. When play is over, a closed replay replaces it.
 *
 * No lock is needed. Only the sitting that made a file writes to it, and another copy of the game removes it
 * only under the name by which it read it, and only once its own file holds all of that. A sitting that finds
 * its file gone writes a new one. So if two copies carry on from one save, there are two games from then on.
 *
 * Where a win in the book or of a daily puzzle cannot be written, or is found damaged, an empty note takes
 * its name. That fits on a full disk, and keeps the stars and the streak, though not the replay. */

/* All zeroes is empty. Free `items` afterwards. */
typedef struct {
    Record *items;
    int32_t count;
    int32_t capacity;
} Records;

/* Where memory runs out, the list is only the shorter for it. */
void records_add(Records *records, const Record *record);

/* Every saved game, in no order. On the way it clears out old drafts, which a killed game leaves behind. */
Records saved_games_list(const DataFolder *folder);

/* The highest order among the saves; 0 if there is none. It opens no file. */
uint64_t saved_games_last_order(const DataFolder *folder);

/* A game's last good save. All zeroes is none. */
typedef struct {
    Record record;
    ReplayMark mark; /* all zeroes unless the file is open, and this sitting's to add to */
    long size;       /* in bytes, at the mark */
} SaveFile;

/* Saves the game under the record's name, and moves `file` on to that save. The earlier save is then gone,
 * unless it is of a win. With `closing`, the file is an ordinary replay if the disk has room for one. */
bool saved_games_put(const DataFolder *folder, const Game *game, const Record *record, bool closing,
                     SaveFile *file, Failure *failure);

/* Reads a game. If it has been saved again since it was listed, `record` moves on to that save. A file that
 * is damaged or too new is moved aside, and the failure says why and where to. */
bool saved_games_get(const DataFolder *folder, Record *record, Game *game, Failure *failure);

/* What comes before the reading in that, and after one that fails, for whoever reads in steps. */
FILE *saved_games_open(const DataFolder *folder, Record *record, Failure *failure);
bool saved_games_refuse(const DataFolder *folder, const Record *record, ReplayStatus status,
                        Failure *failure);

/* autosave.c: When the game in play is saved: a second after a move, at once after one that burns light, and
 * at once when play stops for any reason. Its replay is closed when the game is finished, dropped or quit. */

typedef struct SaveWriter SaveWriter;

/* With its first three fields set and the rest zeroes, it is for a game that has never been saved. */
typedef struct {
    const DataFolder *folder;
    void (*tell)(void *listener, const char *notice); /* that saving has stopped working, or works again */
    void *listener;

    Record latest;      /* the last save that was begun or loaded */
    SavePoint saved_at; /* as of that save */
    Record on_disk;     /* the last one known to be good */
    uint64_t sitting;   /* as in Record; 0 until the first save */
    double due;         /* of the next save; 0 while there is no move to save */
    Job *job;           /* NULL while nothing is being written */
    bool job_is_ours;   /* and not an earlier game's */
    Record last_win;    /* of any game: it is listed even while it is being written */
    SaveWriter *writer; /* NULL until the first save */
    SavePoint handed;   /* to the writer */
    bool left_open;     /* by the last save, so that one more is due when play is over */
    uint64_t order;     /* of the last save of any game */
    bool failing;       /* the player has been told, and no save has worked since */
} Autosave;

/* Call every frame, with the time in milliseconds. Returns how long the loop may sleep. */
double autosave_update(Autosave *autosave, const Game *game, bool stopped, double now);

/* Call before the game is dropped for another. It saves the game, and may take it over to do so. */
void autosave_let_go(Autosave *autosave, Game *game);

/* Call when the game has just been read from this save. */
void autosave_adopt(Autosave *autosave, const Game *game, const Record *record);

/* Saves, closes the replay and waits for the disk. False if the game could not be saved. */
bool autosave_finish(Autosave *autosave, const Game *game, Failure *failure);

/* The saved games in the order of record_compare, with the one in play as it stands, written yet or not. */
Records autosave_list(Autosave *autosave, const Game *game);

/* Whether the record is that of the game in play. */
bool autosave_is_in_play(const Autosave *autosave, const Record *record);

/* ghost_file.c: The ghost of the latest race, kept so that the race can be continued. It is an ordinary
 * replay, dated as the race is, which is how that race knows it again. */

bool ghost_file_write(const DataFolder *folder, const Ghost *ghost, const Game *race, Failure *failure);

/* All zeroes unless the file is whole and was written for this game. */
void ghost_file_read(const DataFolder *folder, Ghost *ghost, const Game *race);

/* progress.c: How far the player has come in the book and the daily games. It is all worked out from the
 * records of the saved games, so there is no file of its own to lose, and none to fall out of step. */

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
