/* The saved games in the data folder: a replay for each, named after its record.
 *
 * A file never changes. Each save is a new file, after which the save that it carries on from is removed.
 * That one is the beginning of the new one, so removing it loses nothing, whatever another copy of the game
 * is doing, and no lock is needed. If two copies carry on from one save, there are two games from then on.
 *
 * Where a win in the book or of a daily puzzle cannot be written, or is found damaged, an empty note takes
 * its name. That fits on a full disk, and keeps the stars and the streak, though not the replay. */
#ifndef MAZEBOUND_STORE_SAVED_GAMES_H
#define MAZEBOUND_STORE_SAVED_GAMES_H
#include "store/data_folder.h"
#include "store/record.h"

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

/* Writes the game, and then removes its `earlier` save, if there is one and it is not of a win. */
bool saved_games_put(const DataFolder *folder, const Game *game, const Record *record, const Record *earlier,
                     Failure *failure);

/* Reads a game. If it has been saved again since it was listed, `record` moves on to that save. A file that
 * is damaged or too new is moved aside, and the failure says why and where to. */
bool saved_games_get(const DataFolder *folder, Record *record, Game *game, Failure *failure);

#endif
