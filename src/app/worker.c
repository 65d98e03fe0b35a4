#include "app/worker.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

typedef enum { WORKING, DONE, ABANDONED } Phase;

struct Worker {
    void (*work)(void *task);
    void (*discard)(void *task);
    SDL_atomic_t phase; /* whichever side changes it second frees the worker */
    size_t size;
    max_align_t task[];
};

static void throw_away(Worker *worker)
{
    if (worker->discard != NULL) {
        worker->discard(worker->task);
    }
    free(worker);
}

static int run(void *context)
{
    Worker *worker = context;
    worker->work(worker->task);
    if (!SDL_AtomicCAS(&worker->phase, WORKING, DONE)) {
        throw_away(worker);
    }
    return 0;
}

Worker *worker_start(void (*work)(void *task), void (*discard)(void *task), const void *task, size_t size)
{
    Worker *worker = malloc(sizeof *worker + size);
    if (worker == NULL) {
        return NULL;
    }
    *worker = (Worker){work, discard, {WORKING}, size};
    memcpy(worker->task, task, size);
    SDL_Thread *thread = SDL_CreateThread(run, "worker", worker);
    if (thread == NULL) {
        free(worker);
        return NULL;
    }
    SDL_DetachThread(thread);
    return worker;
}

bool worker_take(Worker **worker, void *task)
{
    if (*worker == NULL || SDL_AtomicGet(&(*worker)->phase) != DONE) {
        return false;
    }
    memcpy(task, (*worker)->task, (*worker)->size);
    free(*worker);
    *worker = NULL;
    return true;
}

void worker_abandon(Worker *worker)
{
    if (worker != NULL && !SDL_AtomicCAS(&worker->phase, WORKING, ABANDONED)) {
        throw_away(worker);
    }
}
