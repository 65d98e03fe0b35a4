#include "toolkit/count/sweep.h"

#include "base/array.h"

enum { BUCKETS_PER_ENTRY = 2, MAX_BUCKETS = 1 << 28, BUCKETS_AT_ONCE = 4096 };

bool table_reset(PatternTable *table, int32_t words, int32_t limbs, int32_t expected, Allowance *allowance)
{
    const size_t tail = sizeof(uint32_t) + (size_t)limbs * sizeof(Limb);
    *table = (PatternTable){.entries = table->entries,
                            .buckets = table->buckets,
                            .words = words,
                            .limbs = limbs,
                            .entry_words = (size_t)words + (tail + sizeof(uint64_t) - 1) / sizeof(uint64_t),
                            .bucket_count =
                                clamp_int(expected, 1, MAX_BUCKETS / BUCKETS_PER_ENTRY) * BUCKETS_PER_ENTRY};
    return buffer_reserve(&table->buckets, (size_t)table->bucket_count, sizeof(uint32_t), allowance);
}

bool table_begin(PatternTable *table, const uint64_t *pattern, int32_t words, Allowance *allowance)
{
    static const Limb ONE[TABLE_LIMBS_AT_ONCE] = {1};
    if (!table_reset(table, words, 2, 1, allowance) || !table_reserve(table, 1, allowance)) {
        return false;
    }
    table_append(table, pattern, words, ONE);
    return true;
}

bool table_turn(PatternTable *before, PatternTable *after, int32_t words, Allowance *allowance)
{
    /* The tables trade places, but the buckets stay with the one that is being filled. */
    const PatternTable spent = *before;
    *before = *after;
    before->buckets = spent.buckets;
    after->entries = spent.entries;
    /* The new sums need a limb for their carries, above the longest old one. */
    return table_reset(after, words, before->limbs + (before->top_limbs != 0), before->count, allowance);
}

int32_t table_clear_some(PatternTable *table)
{
    const int32_t some = min_int(table->bucket_count - table->cleared_count, BUCKETS_AT_ONCE);
    memset((uint32_t *)table->buckets.data + table->cleared_count, 0, (size_t)some * sizeof(uint32_t));
    table->cleared_count += some;
    return some;
}

bool table_reserve(PatternTable *table, int32_t more, Allowance *allowance)
{
    enum { SPARE_ENTRIES = 1 }; /* for a copy that runs past the last sum */
    return table->count + more < TABLE_MAX_ENTRIES &&
           buffer_reserve(&table->entries, (size_t)table->count + (size_t)more + SPARE_ENTRIES,
                          table->entry_words * sizeof(uint64_t), allowance);
}

void table_free(PatternTable *table, Allowance *allowance)
{
    buffer_free(&table->entries, allowance);
    buffer_free(&table->buckets, allowance);
}
