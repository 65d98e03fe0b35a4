/* A line on standard error that tells how long work is going. It appears only on a terminal, and only once
 * the work has taken a moment. */
#ifndef MAZEBOUND_TOOL_PROGRESS_H
#define MAZEBOUND_TOOL_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

typedef struct {
    bool on_terminal;
    bool shown;
    clock_t due;
} Progress;

Progress progress_begin(void);

/* Shows "counting: 45% done" for the amount 45 and the unit "% done". */
void progress_show(Progress *progress, uint64_t amount, const char *unit);

/* Wipes the line. */
void progress_end(const Progress *progress);

#endif
