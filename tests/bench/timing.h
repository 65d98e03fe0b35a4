/* Sums up many timings. */
#ifndef MAZEBOUND_TESTS_BENCH_TIMING_H
#define MAZEBOUND_TESTS_BENCH_TIMING_H
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static inline int timing_compare(const void *a, const void *b)
{
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

/* Milliseconds of processor time. */
static inline double timing_since(clock_t began)
{
    return (double)(clock() - began) * 1e3 / CLOCKS_PER_SEC;
}

/* Sorts the times, and returns the least one that `percent` of them do not exceed. */
static inline double timing_percentile(double *times, int32_t count, int32_t percent)
{
    qsort(times, (size_t)count, sizeof times[0], timing_compare);
    return times[(count * percent + 99) / 100 - 1];
}

/* Sorts the times, and ends a line with their median, 99th percentile and maximum. */
static inline void timing_print(double *times, int32_t count)
{
    enum { MEDIAN = 50, RARE = 99, ALL = 100 };
    printf("median %.1f ms, 99th percentile %.1f ms, slowest %.1f ms\n",
           timing_percentile(times, count, MEDIAN), timing_percentile(times, count, RARE),
           timing_percentile(times, count, ALL));
}

#endif
