#include "store/save_job.h"

#include <SDL.h>
#include <stdlib.h>

struct SaveJob {
    SaveJob *earlier;
    DataFolder folder;
    GameNews news;
    SaveRequest request;
    SaveResult result;
    SDL_atomic_t done;
    SDL_Thread *thread; /* which never touches this field or the next two */
    Game left_game;
    SaveDesk *left_desk;
};

void save_desk_free(SaveDesk *desk)
{
    if (desk != NULL) {
        game_free(&desk->copy);
        free(desk);
    }
}

static void free_job(SaveJob *job)
{
    game_free(&job->news.game);
    game_free(&job->left_game);
    save_desk_free(job->left_desk);
    free(job);
}

static bool save(const SaveJob *job, Failure *failure)
{
    const SaveRequest *request = &job->request;
    SaveDesk *desk = request->desk;
    return (game_copy_update(&desk->copy, &job->news) || FAIL_NO_MEMORY(failure)) &&
           saved_games_put(&job->folder, &desk->copy, &request->record, request->closing, &desk->file,
                           failure);
}

static int work(void *context)
{
    SaveJob *job = context;
    SaveResult *result = &job->result;
    if (job->earlier != NULL) {
        const bool same_game = job->earlier->request.desk == job->request.desk;
        const SaveResult before = save_job_finish(job->earlier);
        if (!same_game) {
            *result = before; /* nobody else is left to tell of its failure */
        }
    }
    Failure failure;
    if (!save(job, &failure)) {
        result->failed = true;
        result->failure = failure;
    }
    result->on_disk = job->request.desk->file.record;
    SDL_AtomicSet(&job->done, 1);
    return 0;
}

SaveJob *save_job_start(SaveJob *earlier, const DataFolder *folder, const Game *game,
                        const SaveRequest *request)
{
    SaveJob *job = calloc(1, sizeof *job);
    if (job == NULL) {
        return NULL;
    }
    if (!game_news_take(&job->news, game, request->since)) {
        free_job(job);
        return NULL;
    }
    job->earlier = earlier;
    job->folder = *folder;
    job->request = *request;
    job->thread = SDL_CreateThread(work, "save", job);
    if (job->thread == NULL) {
        work(job); /* a slow frame is better than a lost game */
    }
    return job;
}

void save_job_free_game(SaveJob *job, Game *game)
{
    job->left_desk = job->request.desk;
    job->left_game = *game;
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
