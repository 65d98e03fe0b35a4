/* One save, written on a thread of its own so that no frame waits for the disk. Jobs form a chain: each waits
 * for the one before it and takes it over, so the caller holds only the last. */
#ifndef MAZEBOUND_STORE_SAVE_JOB_H
#define MAZEBOUND_STORE_SAVE_JOB_H
#include "store/saved_games.h"

typedef struct SaveJob SaveJob;

typedef struct {
    Record on_disk; /* the game's last good save, if it has one */
    bool failed;
    Failure failure;
} SaveResult;

/* Saves the game as it is now. Its boards are only borrowed: see save_job_free_game. `on_disk` is the game's
 * last good save, unless `earlier`, which may be NULL, comes to know better. NULL when memory runs out, and
 * `earlier` is then still the caller's. */
SaveJob *save_job_start(SaveJob *earlier, const DataFolder *folder, const Game *game, const Record *record,
                        const Record *on_disk);

/* Takes over the game whose boards the job borrowed, and frees it along with the job. */
void save_job_free_game(SaveJob *job, Game *game);

bool save_job_is_done(SaveJob *job);

/* Waits for the job and frees it. */
SaveResult save_job_finish(SaveJob *job);

#endif
