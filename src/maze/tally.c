#include "maze/tally.h"

#include "maze/array.h"

enum { BUCKETS_PER_ENTRY = 4, MAX_BUCKETS = 1 << 28, BUCKETS_AT_ONCE = 4096, HALF_WORD_BITS = 32 };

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
    /* With fewer than LIMB_BASE entries, one more limb holds the total of all their sums. */
    return tally->count + more < LIMB_BASE &&
           buffer_reserve(&tally->entries, (size_t)tally->count + (size_t)more,
                          tally->entry_words * sizeof(uint64_t), allowance);
}

void tally_free(Tally *tally, Allowance *allowance)
{
    buffer_free(&tally->entries, allowance);
    buffer_free(&tally->buckets, allowance);
}

static uint32_t *bucket_of(const Tally *tally, const uint64_t *pattern)
{
    uint64_t hash = 0;
    for (int32_t i = 0; i < tally->words; i++) {
        hash = hash_add(hash, pattern[i]);
    }
    /* Scales the upper half of the hash to the number of buckets, which is quicker than a remainder. */
    return (uint32_t *)tally->buckets.data +
           ((hash >> HALF_WORD_BITS) * (uint64_t)tally->bucket_count >> HALF_WORD_BITS);
}

static bool same_pattern(const uint64_t *a, const uint64_t *b, int32_t words)
{
    uint64_t difference = 0;
    for (int32_t i = 0; i < words; i++) {
        difference |= a[i] ^ b[i];
    }
    return difference == 0;
}

void tally_add(Tally *tally, const uint64_t *pattern, const Limb *number)
{
    uint32_t *bucket = bucket_of(tally, pattern);
    int32_t entry = (int32_t)*bucket - 1;
    while (entry >= 0 && !same_pattern(tally_pattern(tally, entry), pattern, tally->words)) {
        entry = (int32_t)*tally_link(tally, entry) - 1;
    }
    if (entry >= 0) {
        limbs_add(tally_sum(tally, entry), number, tally->limbs);
    } else {
        entry = tally->count++;
        memcpy(tally_pattern(tally, entry), pattern, (size_t)tally->words * sizeof(uint64_t));
        memcpy(tally_sum(tally, entry), number, (size_t)tally->limbs * sizeof(Limb));
        *tally_link(tally, entry) = *bucket;
        *bucket = (uint32_t)tally->count;
    }
    tally->top_limbs |= tally_sum(tally, entry)[tally->limbs - 1];
}
