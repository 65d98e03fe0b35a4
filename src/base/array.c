#include "base/array.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 16 };

void *array_new(int32_t count, size_t item_size)
{
    return calloc((size_t)max_int(count, 1), item_size);
}

void *array_reserve(void *items, int32_t *capacity, int32_t needed, size_t item_size)
{
    if (items != NULL && needed <= *capacity) {
        return items;
    }
    const int32_t doubled = *capacity > INT32_MAX / 2 ? INT32_MAX : *capacity * 2;
    const int32_t wanted = max_int(needed, max_int(doubled, FIRST_CAPACITY));
    void *grown = (size_t)wanted > SIZE_MAX / item_size ? NULL : realloc(items, (size_t)wanted * item_size);
    if (grown != NULL) {
        *capacity = wanted;
    }
    return grown;
}
