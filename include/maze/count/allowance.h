/* Heap memory under a limit that several owners share. */
#ifndef MAZEBOUND_MAZE_COUNT_ALLOWANCE_H
#define MAZEBOUND_MAZE_COUNT_ALLOWANCE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t left;   /* bytes */
    bool exceeded; /* whether the limit, and not the system, has refused a request */
} Allowance;

/* Memory drawn from an allowance. All zeroes is the empty buffer. */
typedef struct {
    void *data;
    size_t size;
} Buffer;

/* Books memory that the caller gets elsewhere. False past the limit. */
bool allowance_take(Allowance *allowance, size_t size);

/* Makes the buffer hold at least `count` items, and keeps its content; new bytes are not cleared. False past
 * the limit or when memory runs out, and then the buffer stays good. */
bool buffer_reserve(Buffer *buffer, size_t count, size_t item_size, Allowance *allowance);
void buffer_free(Buffer *buffer, Allowance *allowance);

#endif
