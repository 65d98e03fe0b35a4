/* Cells that are numbered one after another, as those of a tree or a corridor are. A cell then needs only its
 * number: binary search finds the run that it belongs to. */
#ifndef MAZEBOUND_MAZE_SEARCH_RUN_H
#define MAZEBOUND_MAZE_SEARCH_RUN_H

#include <stdint.h>
#include <stdlib.h>

typedef struct {
    int32_t first;
    int32_t count;
} Run;

static inline int run_compare(const void *number, const void *item)
{
    const Run *run = item;
    const int32_t offset = *(const int32_t *)number - run->first;
    return (offset >= run->count) - (offset < 0);
}

/* Each item begins with a Run, in rising order. Returns the one that holds the number. */
static inline const void *run_find(int32_t number, const void *items, int32_t count, size_t item_size)
{
    return bsearch(&number, items, (size_t)count, item_size, run_compare);
}

#endif
