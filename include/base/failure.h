/* Why something failed, in words fit for a player. Failures travel up as values. */
#ifndef MAZEBOUND_BASE_FAILURE_H
#define MAZEBOUND_BASE_FAILURE_H

#include <stdbool.h>

#include "base/text.h"

typedef struct {
    char message[MESSAGE_CAPACITY];
} Failure;

/* Words the failure. The message is always one line of valid UTF-8 without control characters, so it may
 * quote a user's text. The arguments may include the failure's own earlier message. */
void failure_set(Failure *failure, const char *format, ...) PRINTF_LIKE(2, 3);

/* The same as an expression that is false, for `return FAIL(failure, "...")`. */
#define FAIL(failure, ...) (failure_set(failure, __VA_ARGS__), false)
#define FAIL_NO_MEMORY(failure) FAIL(failure, "out of memory")

#endif
