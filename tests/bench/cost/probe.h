/* The probe is preloaded into a program, and writes a Sighting to a pipe each time it shows a picture. */
#ifndef MAZEBOUND_TESTS_BENCH_COST_PROBE_H
#define MAZEBOUND_TESTS_BENCH_COST_PROBE_H
#include <time.h>

enum { PROBE_DESCRIPTOR = 100 };

typedef struct {
    double clock_ms;     /* of CLOCK_MONOTONIC */
    double processor_ms; /* since the process began */
} Sighting;

static inline double milliseconds_of(clockid_t clock)
{
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

#endif
