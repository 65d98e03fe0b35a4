/* When the game in play is saved: a second after a move, at once after one that burns light, and at once when
 * play stops for any reason. Its replay is closed when the game is finished, dropped or quit. */
#ifndef MAZEBOUND_STORE_AUTOSAVE_H
#define MAZEBOUND_STORE_AUTOSAVE_H

#include "store/game_copy.h"
#include "store/saved_games.h"
#include "system/job.h"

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

#endif
