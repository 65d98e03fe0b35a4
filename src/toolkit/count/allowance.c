#include "toolkit/count/sweep.h"

#include <stdint.h>
#include <stdlib.h>

/* A buffer grows by a quarter: doubling would book much of the allowance for room that is never used. */
enum { GROWTH_DIVISOR = 4 };

bool allowance_take(Allowance *allowance, size_t size)
{
    if (size > allowance->left) {
        allowance->exceeded = true;
        return false;
    }
    allowance->left -= size;
    return true;
}

bool buffer_reserve(Buffer *buffer, size_t count, size_t item_size, Allowance *allowance)
{
    const size_t needed = count > SIZE_MAX / item_size ? SIZE_MAX : count * item_size;
    if (needed <= buffer->size) {
        return true;
    }
    const size_t missing = needed - buffer->size;
    const size_t generous = buffer->size / GROWTH_DIVISOR;
    const size_t extra = generous > missing && generous <= allowance->left ? generous : missing;
    if (!allowance_take(allowance, extra)) {
        return false;
    }
    void *grown = realloc(buffer->data, buffer->size + extra);
    if (grown == NULL) {
        allowance->left += extra;
        return false;
    }
    *buffer = (Buffer){grown, buffer->size + extra};
    return true;
}

void buffer_free(Buffer *buffer, Allowance *allowance)
{
    allowance->left += buffer->size;
    free(buffer->data);
    *buffer = (Buffer){0};
}
