/* One save, written on a thread of its own so that no frame waits for the disk. Jobs form a chain: each waits
 * for the one before it and takes it over, so the caller holds only the last. */
#ifndef MAZEBOUND_STORE_SAVE_JOB_H
#define MAZEBOUND_STORE_SAVE_JOB_H
#include "store/game_copy.h"
#include "store/saved_games.h"

typedef struct SaveJob SaveJob;

/* What one game's jobs hand on to each other. Nothing else may touch it while one of them runs. */
typedef struct {
    Game copy;
    SaveFile file;
} SaveDesk;

void save_desk_free(SaveDesk *desk);

typedef struct {
    SaveDesk *desk;
    SavePoint since; /* how much of the game the desk has been handed */
    Record record;
    bool closing; /* as in saved_games_put */
} SaveRequest;

typedef struct {
    Record on_disk; /* the game's last good save, if it has one */
    bool failed;
    Failure failure;
} SaveResult;

/* Saves the game as it is now. Its boards are only borrowed: see save_job_free_game. `earlier` may be NULL.
 * NULL when memory runs out, and `earlier` is then still the caller's. */
SaveJob *save_job_start(SaveJob *earlier, const DataFolder *folder, const Game *game,
                        const SaveRequest *request);

/* Takes over the job's desk and the game whose boards it borrowed, and frees them along with the job. */
void save_job_free_game(SaveJob *job, Game *game);

bool save_job_is_done(SaveJob *job);

/* Waits for the job and frees it. */
SaveResult save_job_finish(SaveJob *job);

#endif
