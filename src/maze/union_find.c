/* Each set is a tree whose items point to their parents, and its root stands for it: two items are in one set
 * exactly when they lead to the same root. Joining hangs one root under the other. Two habits keep the trees
 * flat. The smaller tree goes under the larger, so an item gets deeper only when its set at least doubles,
 * which can happen log2 n times. And each search shortens the path that it walks. Together they make the
 * average cost of an operation grow as the inverse of Ackermann's function, which is under 5 for any n that
 * fits in a computer. */
#include "maze/union_find.h"

#include <stdlib.h>

#include "base/array.h"

bool union_find_create(UnionFind *sets, int32_t count)
{
    *sets = (UnionFind){.links = array_new(count, sizeof *sets->links), .set_count = count};
    if (sets->links == NULL) {
        return false;
    }
    for (int32_t i = 0; i < count; i++) {
        sets->links[i] = -1;
    }
    return true;
}

void union_find_free(UnionFind *sets)
{
    free(sets->links);
    *sets = (UnionFind){0};
}

static void log_shortening(ShorteningLog *log, int32_t item, int32_t skipped)
{
    if (log != NULL && log->count < MAX_LOGGED_LINKS) {
        log->links[log->count].item = item;
        log->links[log->count++].skipped = skipped;
    }
}

int32_t union_find_root(UnionFind *sets, int32_t item)
{
    int32_t *links = sets->links;
    int32_t followed = 0;
    for (; links[item] >= 0; followed++) {
        const int32_t parent = links[item];
        /* Path halving: point at the grandparent, which is in the same set, and go on from there. */
        if (links[parent] >= 0 && !sets->lapses.no_compression) {
            links[item] = links[parent];
            log_shortening(sets->log, item, parent);
            followed++;
        }
        item = links[item];
    }
    if (sets->log != NULL) {
        sets->log->followed += followed;
        sets->log->longest = max_int(sets->log->longest, followed);
    }
    return item;
}

int32_t union_find_peek(const UnionFind *sets, int32_t item)
{
    while (sets->links[item] >= 0) {
        item = sets->links[item];
    }
    return item;
}

int32_t union_find_size(UnionFind *sets, int32_t item)
{
    return -sets->links[union_find_root(sets, item)];
}

bool union_find_join(UnionFind *sets, int32_t a, int32_t b)
{
    const int32_t root_a = union_find_root(sets, a);
    const int32_t root_b = union_find_root(sets, b);
    if (root_a == root_b) {
        return false;
    }
    /* Sizes are kept negative, so the larger set has the lower number. */
    const bool a_is_larger = !sets->lapses.no_weighting && sets->links[root_a] <= sets->links[root_b];
    const int32_t larger = a_is_larger ? root_a : root_b;
    const int32_t smaller = a_is_larger ? root_b : root_a;
    sets->links[larger] += sets->links[smaller];
    sets->links[smaller] = larger;
    sets->set_count--;
    return true;
}
