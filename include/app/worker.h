/* One piece of work on a thread of its own, so that the window never waits for it. */
#ifndef MAZEBOUND_APP_WORKER_H
#define MAZEBOUND_APP_WORKER_H

#include <stdbool.h>
#include <stddef.h>

typedef struct Worker Worker;

/* How long the loop may sleep between two looks at a worker. */
enum { WORKER_POLL_MS = 15 };

/* Runs `work` on its own copy of `task`, which must point at nothing that changes. `discard`, which may be
 * NULL, frees what a finished task holds if nobody takes it. NULL if no thread can be started. */
Worker *worker_start(void (*work)(void *task), void (*discard)(void *task), const void *task, size_t size);

/* If the work is done: copies the task out, frees the worker and sets it to NULL. */
bool worker_take(Worker **worker, void *task);

/* Lets go of a worker, which may be NULL, without waiting for it. */
void worker_abandon(Worker *worker);

#endif
