/* The least of any stretch of an array that does not change. */
#ifndef MAZEBOUND_MAZE_SEARCH_RANGE_MIN_H
#define MAZEBOUND_MAZE_SEARCH_RANGE_MIN_H

#include <stdbool.h>
#include <stdint.h>

enum { RANGE_MIN_LEVELS = 6 }; /* enough for a value for each cell of the largest grid */

typedef struct {
    const int32_t *values;
    int32_t *levels[RANGE_MIN_LEVELS];
} RangeMin;

/* Borrows the values. False when memory runs out. Free it either way. */
bool range_min_create(RangeMin *range, const int32_t *values, int32_t count);
void range_min_free(RangeMin *range);

/* The least value from `begin` up to but not including `end`, or INT32_MAX if there is none. */
int32_t range_min(const RangeMin *range, int32_t begin, int32_t end);

#endif
