/* Runs long work so that the window never waits for it. The work is a struct, its task, and a function that
 * takes one short step. A job takes the steps on a thread of its own. Where no thread is to be had, it takes
 * them for a share of a frame each time that job_take asks after it. */
#ifndef MAZEBOUND_SYSTEM_JOB_H
#define MAZEBOUND_SYSTEM_JOB_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* How long the loop may sleep between two looks at a job. */
enum { JOB_POLL_MS = 15 };

enum { JOB_DONE = -1 };

typedef struct {
    size_t size;                 /* of the task */
    int32_t (*step)(void *task); /* gives JOB_DONE, or how far the work has come, in its own units */
    void (*discard)(void *task); /* frees what a task holds, begun or not, if nobody takes it; may be NULL */
} JobKind;

typedef struct Job Job;

/* Takes over a copy of the task, which must point neither into itself nor at anything that changes. When
 * memory runs out, it discards the task and gives NULL. */
Job *job_start(const JobKind *kind, void *task);

/* What the last step gave; 0 before the first. */
int32_t job_progress(const Job *job);

/* These three accept a job that is NULL. When they end one, they set it to NULL. */

/* If the work is done, copies the task out and ends the job. */
bool job_take(Job **job, void *task);

/* The same, after waiting for the work. */
bool job_finish(Job **job, void *task);

/* Ends the job without waiting. It takes no step after the one that is under way. */
void job_cancel(Job **job);

/* Whether the jobs that start from now on ask for a thread. At first they do. */
void job_use_threads(bool wanted);

#endif
