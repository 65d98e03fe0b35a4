/* The saved games in the data folder: a replay for each, named after its record.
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
#ifndef MAZEBOUND_STORE_SAVED_GAMES_H
#define MAZEBOUND_STORE_SAVED_GAMES_H
#include "formats/replay.h"
#include "store/data_folder.h"
#include "store/record_name.h"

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

#endif
