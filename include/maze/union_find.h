/* Disjoint sets of the numbers 0 to count - 1, with union by size and path halving. */
#ifndef MAZEBOUND_MAZE_UNION_FIND_H
#define MAZEBOUND_MAZE_UNION_FIND_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_LOGGED_LINKS = 64 };

/* The links that searches have shortened, for whoever shows them. Those past its room are left out. */
typedef struct {
    int32_t count;
    struct {
        int32_t item;
        int32_t skipped; /* its parent until then */
    } links[MAX_LOGGED_LINKS];
    int64_t followed; /* links, by all searches so far */
    int32_t longest;  /* the most that one search followed */
} ShorteningLog;

/* The habits that are left out, to show what they are worth. */
typedef struct {
    bool no_weighting; /* the first item's root goes under the second's, whatever their sizes */
    bool no_compression;
} Lapses;

typedef struct {
    /* An item's parent; for a root, minus the size of its set. One array keeps both in one cache line. */
    int32_t *links;
    int32_t set_count;
    ShorteningLog *log; /* borrowed, or NULL */
    Lapses lapses;
} UnionFind;

/* Every item starts alone. False when memory runs out. */
bool union_find_create(UnionFind *sets, int32_t count);
void union_find_free(UnionFind *sets);

int32_t union_find_root(UnionFind *sets, int32_t item);

/* The same root, found without shortening any path, so that looking at the sets does not change them. */
int32_t union_find_peek(const UnionFind *sets, int32_t item);

int32_t union_find_size(UnionFind *sets, int32_t item);

/* False if the two were in one set already. */
bool union_find_join(UnionFind *sets, int32_t a, int32_t b);

#endif
