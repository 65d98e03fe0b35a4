/* Why something failed, in words fit for a player. Failures travel up as values; only main prints. */
#ifndef MAZEBOUND_MAZE_FAILURE_H
#define MAZEBOUND_MAZE_FAILURE_H

#include <stdbool.h>

#if defined(__MINGW32__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

enum { FAILURE_CAPACITY = 512 };

typedef struct {
    char message[FAILURE_CAPACITY];
} Failure;

/* Words the failure. The message is always one line of valid UTF-8 without control characters, so it may
 * quote a user's text. The arguments may include the failure's own earlier message. */
void failure_set(Failure *failure, const char *format, ...) PRINTF_LIKE(2, 3);

/* The same as an expression that is false, for `return FAIL(failure, "...")`. */
#define FAIL(failure, ...) (failure_set(failure, __VA_ARGS__), false)
#define FAIL_NO_MEMORY(failure) FAIL(failure, "out of memory")

#endif
