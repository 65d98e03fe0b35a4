/* Sums up many timings. */
#ifndef MAZEBOUND_TESTS_BENCH_TIMING_H
#define MAZEBOUND_TESTS_BENCH_TIMING_H
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static inline int timing_compare(const void *a, const void *b)
{
    const clock_t first = *(const clock_t *)a;
    const clock_t second = *(const clock_t *)b;
    return (first > second) - (first < second);
}

static inline double timing_milliseconds(const clock_t *sorted, int32_t count, int32_t percentile)
{
    const int32_t place = count * percentile / 100 - 1;
    return (double)sorted[place] * 1e3 / CLOCKS_PER_SEC;
}

/* Sorts the times, and ends a line with their median, 99th percentile and maximum. */
static inline void timing_print(clock_t *times, int32_t count)
{
    enum { MEDIAN = 50, RARE = 99, ALL = 100 };
    qsort(times, (size_t)count, sizeof times[0], timing_compare);
    printf("median %.1f ms, 99th percentile %.1f ms, slowest %.1f ms\n",
           timing_milliseconds(times, count, MEDIAN), timing_milliseconds(times, count, RARE),
           timing_milliseconds(times, count, ALL));
}

#endif
