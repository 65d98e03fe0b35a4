#include "store/save_job.h"

#include <SDL.h>
#include <string.h>

#include "base/array.h"

struct SaveJob {
    SaveJob *earlier;
    DataFolder folder;
    Game snapshot; /* its three arrays are its own, but not the boards */
    Record record;
    SaveResult result;
    SDL_atomic_t done;
    SDL_Thread *thread;
    Game left_over; /* the thread never touches these last two */
};

static void *copy_of(const void *items, int32_t count, size_t item_size)
{
    void *copy = array_new(count, item_size);
    return copy != NULL && count > 0 ? memcpy(copy, items, (size_t)count * item_size) : copy;
}

static bool take_snapshot(Game *snapshot, const Game *game)
{
    *snapshot = *game;
    snapshot->history = (History){0}; /* writing needs only the record */
    snapshot->boards = copy_of(game->boards, game->board_count, sizeof(Board *));
    snapshot->tries = copy_of(game->tries, game->try_count, sizeof(Try));
    snapshot->entries = copy_of(game->entries, game->entry_count, sizeof(Entry));
    return snapshot->boards != NULL && snapshot->tries != NULL && snapshot->entries != NULL;
}

static void free_job(SaveJob *job)
{
    job->snapshot.board_count = 0;
    game_free(&job->snapshot);
    game_free(&job->left_over);
    free(job);
}

static int work(void *context)
{
    SaveJob *job = context;
    SaveResult *result = &job->result;
    if (job->earlier != NULL) {
        const bool same_game = job->earlier->record.sitting == job->record.sitting;
        const SaveResult before = save_job_finish(job->earlier);
        if (same_game) {
            result->on_disk = before.on_disk;
        } else if (before.failed) {
            result->failed = true;
            result->failure = before.failure;
        }
    }
    if (saved_games_put(&job->folder, &job->snapshot, &job->record, &result->on_disk, &result->failure)) {
        result->on_disk = job->record;
    } else {
        result->failed = true;
    }
    SDL_AtomicSet(&job->done, 1);
    return 0;
}

SaveJob *save_job_start(SaveJob *earlier, const DataFolder *folder, const Game *game, const Record *record,
                        const Record *on_disk)
{
    SaveJob *job = calloc(1, sizeof *job);
    if (job == NULL) {
        return NULL;
    }
    if (!take_snapshot(&job->snapshot, game)) {
        free_job(job);
        return NULL;
    }
    job->earlier = earlier;
    job->folder = *folder;
    job->record = *record;
    job->result.on_disk = *on_disk;
    job->thread = SDL_CreateThread(work, "save", job);
    if (job->thread == NULL) {
        work(job); /* a slow frame is better than a lost game */
    }
    return job;
}

void save_job_free_game(SaveJob *job, Game *game)
{
    job->left_over = *game;
    *game = (Game){0};
}

bool save_job_is_done(SaveJob *job)
{
    return SDL_AtomicGet(&job->done) != 0;
}

SaveResult save_job_finish(SaveJob *job)
{
    SDL_WaitThread(job->thread, NULL);
    const SaveResult result = job->result;
    free_job(job);
    return result;
}
