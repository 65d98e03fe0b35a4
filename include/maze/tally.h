/* A hash table that adds up a large number for each pattern, a pattern being a few words.
 *
 * Entries lie packed in the order of their arrival. Buckets are chains, and their number is fixed when the
 * table is emptied, so no call ever pauses to rehash. */
#ifndef MAZEBOUND_MAZE_TALLY_H
#define MAZEBOUND_MAZE_TALLY_H

#include "maze/hash.h"
#include "maze/natural.h"

/* An entry is its pattern, then the link of its chain, then its limbs. */
typedef struct {
    Buffer entries;
    Buffer buckets; /* of links: one more than an entry's number, or 0 */
    int32_t count;
    int32_t words;
    int32_t limbs;
    size_t entry_words;
    int32_t bucket_count;
    int32_t cleared_count;
    Limb top_limbs; /* not 0 once any sum has reached its top limb */
} Tally;

/* Empties the table and shapes it for about `expected` entries. False when memory runs out. */
bool tally_reset(Tally *tally, int32_t words, int32_t limbs, int32_t expected, Allowance *allowance);

/* Clears some buckets and returns how many. After a reset, call it until it returns 0. */
int32_t tally_clear_some(Tally *tally);

/* Makes room for so many more entries. False when memory runs out. */
bool tally_reserve(Tally *tally, int32_t more, Allowance *allowance);
void tally_free(Tally *tally, Allowance *allowance);

static inline uint64_t *tally_pattern(const Tally *tally, int32_t entry)
{
    return (uint64_t *)tally->entries.data + (size_t)entry * tally->entry_words;
}

static inline uint32_t *tally_link(const Tally *tally, int32_t entry)
{
    return (uint32_t *)(tally_pattern(tally, entry) + tally->words);
}

static inline Limb *tally_sum(const Tally *tally, int32_t entry)
{
    return tally_link(tally, entry) + 1;
}

/* Adds a number of `tally->limbs` limbs to the pattern's sum, which must fit. There must be room for one more
 * entry. */
void tally_add(Tally *tally, const uint64_t *pattern, const Limb *number);

#endif
