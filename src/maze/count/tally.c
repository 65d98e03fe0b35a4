#include "maze/count/tally.h"

#include "base/array.h"

enum { BUCKETS_PER_ENTRY = 2, MAX_BUCKETS = 1 << 28, BUCKETS_AT_ONCE = 4096 };

bool tally_reset(Tally *tally, int32_t words, int32_t limbs, int32_t expected, Allowance *allowance)
{
    const size_t tail = sizeof(uint32_t) + (size_t)limbs * sizeof(Limb);
    *tally =
        (Tally){.entries = tally->entries,
                .buckets = tally->buckets,
                .words = words,
                .limbs = limbs,
                .entry_words = (size_t)words + (tail + sizeof(uint64_t) - 1) / sizeof(uint64_t),
                .bucket_count = clamp_int(expected, 1, MAX_BUCKETS / BUCKETS_PER_ENTRY) * BUCKETS_PER_ENTRY};
    return buffer_reserve(&tally->buckets, (size_t)tally->bucket_count, sizeof(uint32_t), allowance);
}

int32_t tally_clear_some(Tally *tally)
{
    const int32_t some = min_int(tally->bucket_count - tally->cleared_count, BUCKETS_AT_ONCE);
    memset((uint32_t *)tally->buckets.data + tally->cleared_count, 0, (size_t)some * sizeof(uint32_t));
    tally->cleared_count += some;
    return some;
}

bool tally_reserve(Tally *tally, int32_t more, Allowance *allowance)
{
    enum { SPARE_ENTRIES = 1 }; /* for a copy that runs past the last sum */
    return tally->count + more < TALLY_MAX_ENTRIES &&
           buffer_reserve(&tally->entries, (size_t)tally->count + (size_t)more + SPARE_ENTRIES,
                          tally->entry_words * sizeof(uint64_t), allowance);
}

void tally_free(Tally *tally, Allowance *allowance)
{
    buffer_free(&tally->entries, allowance);
    buffer_free(&tally->buckets, allowance);
}
