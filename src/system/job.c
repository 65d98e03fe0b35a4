#ifdef _WIN32
#include <process.h>
#include <windows.h>
typedef HANDLE Thread;
#else
#include <pthread.h>
typedef pthread_t Thread;
#endif

#include "system/job.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "system/system.h"

/* Of a frame, for a job without a thread. */
enum { SHARE_MS = 8 };

struct Job {
    const JobKind *kind;
    bool has_thread;
    Thread thread;
    atomic_int progress;
    atomic_bool is_let_go; /* by its thread or by job_cancel: whichever comes second frees the job */
    max_align_t task[];
};

static bool uses_threads = true;

static void throw_away(Job *job)
{
    if (job->kind->discard != NULL) {
        job->kind->discard(job->task);
    }
    free(job);
}

/* False once the work is done. */
static bool take_step(Job *job)
{
    job->progress = job->kind->step(job->task);
    return job->progress != JOB_DONE;
}

static void run(Job *job)
{
    while (!job->is_let_go && take_step(job)) {
    }
    if (atomic_exchange(&job->is_let_go, true)) {
        throw_away(job);
    }
}

#ifdef _WIN32

static unsigned __stdcall thread_main(void *job)
{
    run(job);
    return 0;
}

static bool thread_start(Job *job)
{
    job->thread = (HANDLE)_beginthreadex(NULL, 0, thread_main, job, 0, NULL);
    return job->thread != NULL;
}

static void thread_end(Thread thread, bool waits)
{
    WaitForSingleObject(thread, waits ? INFINITE : 0);
    CloseHandle(thread);
}

#else

static void *thread_main(void *job)
{
    run(job);
    return NULL;
}

static bool thread_start(Job *job)
{
    return pthread_create(&job->thread, NULL, thread_main, job) == 0;
}

static void thread_end(Thread thread, bool waits)
{
    if (waits) {
        pthread_join(thread, NULL);
    } else {
        pthread_detach(thread);
    }
}

#endif

Job *job_start(const JobKind *kind, void *task)
{
    Job *job = calloc(1, sizeof *job + kind->size);
    if (job != NULL) {
        job->kind = kind;
        memcpy(job->task, task, kind->size);
        job->has_thread = uses_threads && thread_start(job);
    } else if (kind->discard != NULL) {
        kind->discard(task);
    }
    return job;
}

int32_t job_progress(const Job *job)
{
    return job->progress;
}

bool job_take(Job **job, void *task)
{
    if (*job != NULL && !(*job)->has_thread) {
        /* The difference is unsigned, so a clock that is set back ends the share too. */
        const int64_t began = system_time_ms();
        while (take_step(*job) && (uint64_t)(system_time_ms() - began) < SHARE_MS) {
        }
    }
    return *job != NULL && (*job)->progress == JOB_DONE && job_finish(job, task);
}

bool job_finish(Job **job, void *task)
{
    if (*job == NULL) {
        return false;
    }
    if ((*job)->has_thread) {
        thread_end((*job)->thread, true);
    }
    while ((*job)->progress != JOB_DONE) {
        take_step(*job);
    }
    memcpy(task, (*job)->task, (*job)->kind->size);
    free(*job);
    *job = NULL;
    return true;
}

void job_cancel(Job **job)
{
    if (*job == NULL) {
        return;
    }
    const bool has_thread = (*job)->has_thread;
    if (has_thread) {
        thread_end((*job)->thread, false);
    }
    if (!has_thread || atomic_exchange(&(*job)->is_let_go, true)) {
        throw_away(*job);
    }
    *job = NULL;
}

void job_use_threads(bool wanted)
{
    uses_threads = wanted;
}
