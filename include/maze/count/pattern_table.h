/* A hash table that adds up a large number for each pattern, a pattern being a few words.
 *
 * Entries lie packed in the order of their arrival. Buckets are chains, and their number is fixed when the
 * table is emptied, so no call ever pauses to rehash. */
#ifndef MAZEBOUND_MAZE_COUNT_PATTERN_TABLE_H
#define MAZEBOUND_MAZE_COUNT_PATTERN_TABLE_H

#include <string.h>

#include "maze/count/natural.h"

/* So few that the top limb holds the carries of a table's sums, even if each is added several times. */
enum { TABLE_MAX_ENTRIES = LIMB_BASE / 8 };

/* Numbers are copied in whole pieces of so many limbs, so a number needs room up to the end of its last
 * piece. The table sees to that for its own sums. */
enum { TABLE_LIMBS_AT_ONCE = 4 };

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
} PatternTable;

/* Empties the table and shapes it for about `expected` entries. False when memory runs out. */
bool table_reset(PatternTable *table, int32_t words, int32_t limbs, int32_t expected, Allowance *allowance);

/* Empties the table but for one pattern, which arises in one way. False when memory runs out. */
bool table_begin(PatternTable *table, const uint64_t *pattern, int32_t words, Allowance *allowance);

/* What `after` holds moves to `before`, and `after` is reset to take sums of it. False when memory runs out.
 */
bool table_turn(PatternTable *before, PatternTable *after, int32_t words, Allowance *allowance);

enum { TABLE_BUCKETS_PER_EFFORT = 32 };

/* Clears some buckets and returns how many. After a reset, call it until it returns 0. */
int32_t table_clear_some(PatternTable *table);

/* Makes room for so many more entries. False when memory runs out. */
bool table_reserve(PatternTable *table, int32_t more, Allowance *allowance);
void table_free(PatternTable *table, Allowance *allowance);

static inline uint64_t *table_pattern(const PatternTable *table, int32_t entry)
{
    return (uint64_t *)table->entries.data + (size_t)entry * table->entry_words;
}

static inline uint32_t *table_link(const PatternTable *table, int32_t entry)
{
    return (uint32_t *)(table_pattern(table, entry) + table->words);
}

static inline Limb *table_sum(const PatternTable *table, int32_t entry)
{
    return table_link(table, entry) + 1;
}

enum { HALF_WORD_BITS = 32 };

/* Fibonacci hashing: one multiplication a word, after which only the upper bits are well mixed. */
static inline uint64_t table_hash(const uint64_t *pattern, int32_t words)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    uint64_t hash = 0;
    for (int32_t i = 0; i < words; i++) {
        hash = (hash ^ hash >> HALF_WORD_BITS ^ pattern[i]) * golden_ratio;
    }
    return hash;
}

/* The last two take a number of one limb fewer than the table's, and need room for one more entry. They are
 * inline, and are told the table's `words`, so that their loops vanish where that is a constant. */

/* Makes an entry that table_add will not find, for a pattern that is known to come only once. */
static inline int32_t table_append(PatternTable *table, const uint64_t *pattern, int32_t words,
                                   const Limb *number)
{
    const int32_t entry = table->count++;
    const int32_t top = table->limbs - 1;
    uint64_t *copy = table_pattern(table, entry);
    Limb *sum = table_sum(table, entry);
    for (int32_t i = 0; i < words; i++) {
        copy[i] = pattern[i];
    }
    for (int32_t i = 0; i < top; i += TABLE_LIMBS_AT_ONCE) {
        memcpy(&sum[i], &number[i], TABLE_LIMBS_AT_ONCE * sizeof(Limb));
    }
    sum[top] = 0;
    return entry;
}

static inline void table_add(PatternTable *table, const uint64_t *pattern, int32_t words, const Limb *number)
{
    const uint64_t hash = table_hash(pattern, words);
    /* Scales the upper half of the hash to the number of buckets, which is quicker than a remainder. */
    uint32_t *bucket = (uint32_t *)table->buckets.data +
                       ((hash >> HALF_WORD_BITS) * (uint64_t)table->bucket_count >> HALF_WORD_BITS);
    for (uint32_t link = *bucket; link != 0; link = *table_link(table, (int32_t)link - 1)) {
        if (memcmp(table_pattern(table, (int32_t)link - 1), pattern, (size_t)words * sizeof *pattern) == 0) {
            Limb *sum = table_sum(table, (int32_t)link - 1);
            const int32_t top = table->limbs - 1;
            sum[top] += limbs_add(sum, number, top);
            table->top_limbs |= sum[top];
            return;
        }
    }
    const int32_t entry = table_append(table, pattern, words, number);
    *table_link(table, entry) = *bucket;
    *bucket = (uint32_t)entry + 1;
}

#endif
