#include "maze/sweep.h"

#include "maze/array.h"

/* A pattern has a byte for each slot, which says where the piece in that corridor has its other end. */
enum {
    UNUSED,
    AT_TERMINAL, /* at the entry or the target */
    AT_SLOT,     /* plus the number of the slot */
};

enum {
    SLOTS_PER_WORD = sizeof(uint64_t),
    MAX_SUCCESSORS = 7, /* no piece, or one through any two of four corridors */
    BATCH_EFFORT = 1024,
    LIMBS_PER_EFFORT = 8,
    BUCKETS_PER_EFFORT = 32,
};

typedef union {
    uint64_t words[FRONTIER_SLOTS / SLOTS_PER_WORD];
    uint8_t slots[FRONTIER_SLOTS];
} Pattern;

bool sweep_create(Sweep *sweep, const Junctions *junctions, Allowance *allowance)
{
    *sweep = (Sweep){.allowance = allowance};
    return frontier_create(&sweep->frontier, junctions, allowance);
}

bool sweep_restart(Sweep *sweep, const Block *block, int32_t target)
{
    frontier_restart(&sweep->frontier, block);
    sweep->target = target;
    sweep->paths.length = 0;
    sweep->carried = sweep->before.count;
    if (!tally_reset(&sweep->after, 1, 1, 1, sweep->allowance) ||
        !tally_reserve(&sweep->after, 1, sweep->allowance)) {
        return false;
    }
    const uint64_t no_pieces = UNUSED;
    const Limb one = 1;
    tally_clear_some(&sweep->after);
    tally_add(&sweep->after, &no_pieces, &one);
    return true;
}

static bool begin_crossing(Sweep *sweep)
{
    if (!frontier_advance(&sweep->frontier, &sweep->crossing)) {
        sweep->allowance->exceeded = true; /* no memory holds the patterns of so wide a frontier */
        return false;
    }
    /* Only the table that is being filled needs buckets. */
    const Tally spent = sweep->before;
    sweep->before = sweep->after;
    sweep->after.entries = spent.entries;
    sweep->before.buckets = spent.buckets;
    sweep->carried = 0;

    /* No new sum exceeds the total of the old ones, so an empty top limb rules out overflow. */
    const int32_t limbs = sweep->before.limbs + (sweep->before.top_limbs != 0);
    const int32_t words = (sweep->frontier.width + SLOTS_PER_WORD - 1) / SLOTS_PER_WORD;
    return tally_reset(&sweep->after, words, limbs, sweep->before.count, sweep->allowance) &&
           buffer_reserve(&sweep->number, (size_t)limbs, sizeof(Limb), sweep->allowance);
}

/* Makes `a` and `b` the two ends of one piece. */
static void join(Pattern *pattern, int32_t a, int32_t b)
{
    if (a >= AT_SLOT) {
        pattern->slots[a - AT_SLOT] = (uint8_t)b;
    }
    if (b >= AT_SLOT) {
        pattern->slots[b - AT_SLOT] = (uint8_t)a;
    }
}

static void keep(Sweep *sweep, const Pattern *pattern)
{
    tally_add(&sweep->after, pattern->words, sweep->number.data);
}

/* Leads a piece on through each opened corridor from the `first` on. Its other end is `end`. */
static void extend(Sweep *sweep, Pattern *pattern, int32_t end, int32_t first)
{
    for (int32_t i = first; i < sweep->crossing.opened_count; i++) {
        const int32_t slot = sweep->crossing.opened[i];
        join(pattern, end, AT_SLOT + slot);
        keep(sweep, pattern);
        pattern->slots[slot] = UNUSED;
    }
}

/* No piece comes to the junction: it stays off the path, or a new piece runs through it. */
static void pass_or_start(Sweep *sweep, Pattern *pattern)
{
    keep(sweep, pattern);
    for (int32_t i = 0; i + 1 < sweep->crossing.opened_count; i++) {
        const int32_t slot = sweep->crossing.opened[i];
        extend(sweep, pattern, AT_SLOT + slot, i + 1);
        pattern->slots[slot] = UNUSED;
    }
}

/* The entry and the target are joined. That is a path, unless other pieces are left over. */
static bool finish(Sweep *sweep, const Pattern *pattern)
{
    for (int32_t i = 0; i < sweep->after.words; i++) {
        if (pattern->words[i] != UNUSED) {
            return true;
        }
    }
    return natural_add_product(&sweep->paths, sweep->number.data, sweep->after.limbs, 1, 0, sweep->allowance);
}

/* Tallies all that the pattern can become at the junction. The pattern is used up. */
static bool cross(Sweep *sweep, Pattern *pattern)
{
    const Crossing *crossing = &sweep->crossing;
    /* The far ends of the pieces that meet here. A terminal is a piece by itself. */
    int32_t ends[DIRECTION_COUNT + 2] = {AT_TERMINAL};
    int32_t count = crossing->junction == sweep->target || crossing->junction == sweep->frontier.block.entry;
    int32_t last_slot = 0;
    for (int32_t i = 0; i < crossing->closed_count; i++) {
        const int32_t slot = crossing->closed[i];
        const int32_t end = pattern->slots[slot];
        pattern->slots[slot] = UNUSED;
        ends[count] = end;
        count += end != UNUSED;
        last_slot = end != UNUSED ? slot : last_slot;
    }
    if (count == 0) {
        pass_or_start(sweep, pattern);
    } else if (count == 1) {
        extend(sweep, pattern, ends[0], 0);
    } else if (count == 2 && ends[0] == AT_TERMINAL && ends[1] == AT_TERMINAL) {
        return finish(sweep, pattern);
    } else if (count == 2 && ends[0] != AT_SLOT + last_slot) { /* or a piece would close into a ring */
        join(pattern, ends[0], ends[1]);
        keep(sweep, pattern);
    }
    return true;
}

static bool carry_batch(Sweep *sweep, int32_t *effort)
{
    const Tally *before = &sweep->before;
    const int32_t cost = before->words + before->limbs / LIMBS_PER_EFFORT;
    const int32_t batch = min_int(before->count - sweep->carried, BATCH_EFFORT / cost + 1);
    *effort -= batch * cost;
    if (!tally_reserve(&sweep->after, batch * MAX_SUCCESSORS, sweep->allowance)) {
        return false;
    }
    Limb *number = sweep->number.data;
    number[sweep->after.limbs - 1] = 0;
    Pattern pattern = {0};
    for (int32_t i = 0; i < batch; i++, sweep->carried++) {
        pattern.words[sweep->after.words - 1] = UNUSED;
        memcpy(pattern.words, tally_pattern(before, sweep->carried),
               (size_t)before->words * sizeof(uint64_t));
        memcpy(number, tally_sum(before, sweep->carried), (size_t)before->limbs * sizeof(Limb));
        if (!cross(sweep, &pattern)) {
            return false;
        }
    }
    return true;
}

bool sweep_step(Sweep *sweep, int32_t *effort)
{
    const int32_t cleared = tally_clear_some(&sweep->after);
    if (cleared > 0) {
        *effort -= cleared / BUCKETS_PER_EFFORT;
        return true;
    }
    if (sweep->carried < sweep->before.count) {
        return carry_batch(sweep, effort);
    }
    *effort -= sweep->frontier.width + 1;
    return begin_crossing(sweep);
}

bool sweep_done(const Sweep *sweep)
{
    return frontier_done(&sweep->frontier) && sweep->carried == sweep->before.count;
}

void sweep_free(Sweep *sweep)
{
    if (sweep->allowance != NULL) {
        tally_free(&sweep->before, sweep->allowance);
        tally_free(&sweep->after, sweep->allowance);
        buffer_free(&sweep->number, sweep->allowance);
        natural_free(&sweep->paths, sweep->allowance);
        frontier_free(&sweep->frontier);
    }
}
