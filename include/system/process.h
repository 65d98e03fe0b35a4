/* Runs another program, and leaves nothing of it running. Only mazetool links this in. */
#ifndef MAZEBOUND_SYSTEM_PROCESS_H
#define MAZEBOUND_SYSTEM_PROCESS_H

#include <stdint.h>

#include "base/text.h"

enum {
    PROCESS_MAX_INPUT = 4096,     /* any pipe holds this much, so a program need not read it */
    PROCESS_MAX_OUTPUT_MIB = 16,  /* of both streams together */
    PROCESS_ERROR_TAIL = 1 << 17, /* Java names a stack overflow, and then lists 1,024 calls */
};

typedef enum {
    RUN_SUCCEEDED,
    RUN_FAILED, /* with a status other than 0, or by a signal or an exception */
    RUN_TIMED_OUT,
    RUN_FLOODED,
    RUN_NOT_STARTED,
} RunEnd;

typedef struct {
    RunEnd end;
    Message cause; /* of RUN_FAILED and RUN_NOT_STARTED */
    char *output;  /* the caller frees it; NULL if there was none. A zero byte in it reads as a space. */
    int32_t size;
    int32_t capacity;
    int32_t printed;                 /* bytes, on both streams */
    char errors[PROCESS_ERROR_TAIL]; /* the end of standard error */
} Run;

/* Starts `command`, which ends in NULL, with no shell. When it ends, passes a limit, or this program is ended
 * in any way, so is all that it started. On POSIX systems other than Linux, that is its process group.
 * Several threads may call this at once. */
void process_run(Run *run, char *const *command, const char *input, int32_t milliseconds);

/* How many programs can run at full speed side by side. */
int32_t process_cores(void);

#endif
