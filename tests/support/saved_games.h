/* The store's steps of reading and writing a save, taken in one go. */
#ifndef MAZEBOUND_TESTS_SAVED_GAMES_H
#define MAZEBOUND_TESTS_SAVED_GAMES_H

#include "store/replay.h"
#include "store/saves.h"

static inline bool saved_games_get(const DataFolder *folder, Record *record, Game *game, Failure *failure)
{
    *game = (Game){0};
    FILE *stream = saved_games_open(folder, record, failure);
    if (stream == NULL) {
        return false;
    }
    bool is_torn = false;
    const ReplayStatus status = replay_read_save(game, record, stream, &is_torn, failure);
    fclose(stream);
    if (status != REPLAY_INTACT) {
        game_free(game);
        return saved_games_refuse(folder, record, status, failure);
    }
    return true;
}

static inline bool saved_games_put(const DataFolder *folder, const Game *game, const Record *record,
                                   const Record *earlier, Failure *failure)
{
    ReplayDraft draft = {0};
    Work work = WORK_GOES_ON;
    while (work == WORK_GOES_ON) {
        work = saved_games_put_step(&draft, folder, game, record, earlier, failure);
    }
    return work == WORK_DONE;
}

#endif
