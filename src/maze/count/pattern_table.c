#include "maze/count/pattern_table.h"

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
