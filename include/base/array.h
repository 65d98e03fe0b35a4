/* Heap arrays counted in int32_t, as cells are, and the arithmetic of such counts. */
#ifndef MAZEBOUND_BASE_ARRAY_H
#define MAZEBOUND_BASE_ARRAY_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

/* `count` zeroed items, to be freed by the caller. NULL only when memory runs out, even for no items. */
void *array_new(int32_t count, size_t item_size);

/* Makes room for `needed` items, doubling as it goes, and returns where they now are. When memory runs out
 * it returns NULL, and `items` and `capacity` stay good. */
void *array_reserve(void *items, int32_t *capacity, int32_t needed, size_t item_size);

static inline int32_t min_int(int32_t a, int32_t b)
{
    return a < b ? a : b;
}
static inline int32_t max_int(int32_t a, int32_t b)
{
    return a > b ? a : b;
}
static inline int32_t clamp_int(int32_t value, int32_t low, int32_t high)
{
    return max_int(low, min_int(value, high));
}

#endif
