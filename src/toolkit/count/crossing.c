/* Chosen corridors form one path exactly when the entry and one target each have one of them, every other
 * junction has none or two, and there is no ring. That can be checked a junction at a time, by counting the
 * pieces that arrive. With none, the path passes the junction by, or a new piece begins through two opened
 * corridors. One piece must go on by an opened corridor. Two are joined, unless they are the ends of the same
 * piece, which would make a ring. More would be a fork. When the entry's piece meets the target's the path is
 * complete, and it counts only if no other piece is left over.
 *
 * A pattern has a bounded number of successors, so a crossing is linear in the size of the table. The memos
 * and the one-word patterns only make that quicker: read `cross` first. */
#include "toolkit/count/sweep.h"

#include "base/array.h"

/* Each slot of a pattern says where the piece in that corridor has its other end. */
enum {
    UNUSED,
    AT_TERMINAL, /* at the entry or a target */
    AT_SLOT,     /* plus the number of the slot */
};

enum {
    WORD_BITS = 64,
    NARROW_BITS = 4, /* of a slot in a one-word pattern */
    NARROW_MASK = (1 << NARROW_BITS) - 1,
    NARROW_SLOTS = (1 << NARROW_BITS) - AT_SLOT,
    WIDE_BITS = 8,
    WIDE_PER_WORD = WORD_BITS / WIDE_BITS,
    MAX_WORDS = FRONTIER_SLOTS / WIDE_PER_WORD,
    /* An entry stands for up to 4 patterns. Each may end here, pass by, or gain a piece in 6 ways. */
    MAX_SUCCESSORS = 4 * (1 + 1 + 6),
    MEMO_BITS = 10, /* an open grid needs under 200 memos at a time */
};

typedef struct {
    uint64_t *words;
    int32_t word_count;
} Pattern;

typedef enum {
    FATE_SHARED, /* other entries may give the same pattern */
    FATE_UNIQUE, /* no other can */
    FATE_JOINED, /* the entry and a target are joined: a path, unless other pieces are left over */
} Fate;

/* What one entry becomes at the junction. */
typedef struct {
    int32_t count;
    uint8_t *fates;
    uint64_t *words; /* one pattern after another */
} Successors;

/* Crossing looks at only a few slots, and changes all patterns that agree in those alike. So for one-word
 * patterns the changes are worked out once, and kept. */
struct Memo {
    uint64_t serial; /* of the crossing that it holds for */
    uint64_t key;    /* what the slots that matter hold */
    int32_t count;
    uint8_t fates[MAX_SUCCESSORS];
    uint64_t flips[MAX_SUCCESSORS]; /* the bits in which each successor differs from the pattern */
};

Memo *crossing_new_memos(void)
{
    return array_new(1 << MEMO_BITS, sizeof(Memo));
}

int32_t crossing_pattern_words(int32_t width)
{
    return width <= NARROW_SLOTS ? 1 : (width + WIDE_PER_WORD - 1) / WIDE_PER_WORD;
}

static int32_t end_of(Pattern pattern, int32_t slot)
{
    if (pattern.word_count == 1) {
        return (int32_t)(pattern.words[0] >> slot * NARROW_BITS & NARROW_MASK);
    }
    return ((const uint8_t *)pattern.words)[slot];
}

static void set_end(Pattern pattern, int32_t slot, int32_t end)
{
    if (pattern.word_count == 1) {
        pattern.words[0] ^= (uint64_t)(end_of(pattern, slot) ^ end) << slot * NARROW_BITS;
    } else {
        ((uint8_t *)pattern.words)[slot] = (uint8_t)end;
    }
}

static Pattern copy_into(uint64_t *words, Pattern pattern)
{
    memcpy(words, pattern.words, (size_t)pattern.word_count * sizeof *words);
    return (Pattern){words, pattern.word_count};
}

static void add_successor(Successors *successors, Pattern pattern, Fate fate)
{
    copy_into(&successors->words[(size_t)successors->count * (size_t)pattern.word_count], pattern);
    successors->fates[successors->count++] = (uint8_t)fate;
}

/* Makes `a` and `b` the two ends of one piece. */
static void join(Pattern pattern, int32_t a, int32_t b)
{
    if (a >= AT_SLOT) {
        set_end(pattern, a - AT_SLOT, b);
    }
    if (b >= AT_SLOT) {
        set_end(pattern, b - AT_SLOT, a);
    }
}

/* Lists a new piece through each two of the opened corridors. */
static void start_pieces(const Crossing *crossing, Pattern pattern, Successors *successors)
{
    for (int32_t i = 1; i < crossing->opened_count; i++) {
        for (int32_t j = 0; j < i; j++) {
            join(pattern, AT_SLOT + crossing->opened[i], AT_SLOT + crossing->opened[j]);
            add_successor(successors, pattern, FATE_UNIQUE);
            set_end(pattern, crossing->opened[i], UNUSED);
            set_end(pattern, crossing->opened[j], UNUSED);
        }
    }
}

/* Lists all that the pattern can become at the junction. A terminal counts as a piece by itself. */
static void cross(const Crossing *crossing, Pattern original, bool terminal, Successors *successors)
{
    uint64_t scratch[MAX_WORDS];
    const Pattern pattern = copy_into(scratch, original);
    int32_t pieces = terminal; /* that meet here */
    int32_t last_end = terminal ? AT_TERMINAL : UNUSED;
    int32_t other_end = UNUSED;
    int32_t last_slot = 0;
    for (int32_t i = 0; i < crossing->closed_count; i++) {
        const int32_t slot = crossing->closed[i];
        const int32_t end = end_of(pattern, slot);
        if (end != UNUSED) {
            set_end(pattern, slot, UNUSED);
            pieces++;
            other_end = last_end;
            last_end = end;
            last_slot = slot;
        }
    }
    Fate fate = FATE_SHARED;
    if (pieces == 0) {
        start_pieces(crossing, pattern, successors);
    } else if (pieces == 1 && crossing->opened_count > 0) {
        join(pattern, last_end, AT_SLOT + crossing->opened[0]);
    } else if (pieces != 2 || other_end == AT_SLOT + last_slot) {
        return; /* a loose end, a fork or a ring */
    } else if (last_end == AT_TERMINAL && other_end == AT_TERMINAL) {
        fate = FATE_JOINED;
    } else {
        join(pattern, last_end, other_end);
    }
    add_successor(successors, pattern, fate);
}

/* Whether one of the pieces ends at a target already. */
static bool has_target(const Carrier *carrier, Pattern pattern)
{
    const int32_t slots = pattern.word_count == 1 ? NARROW_SLOTS : pattern.word_count * WIDE_PER_WORD;
    int32_t terminals = 0;
    for (int32_t slot = 0; slot < slots; slot++) {
        terminals += end_of(pattern, slot) == AT_TERMINAL;
    }
    return terminals > (carrier->entry_behind ? 1 : 0);
}

static void cross_in_role(const Carrier *carrier, Pattern pattern, Successors *successors)
{
    const Role role = carrier->role;
    const bool may_end = role == ROLE_ENTRY || (role != ROLE_PLAIN && !has_target(carrier, pattern));
    if (may_end) {
        cross(&carrier->crossing, pattern, true, successors);
    }
    if (!may_end || role == ROLE_TARGET) {
        cross(&carrier->crossing, pattern, false, successors);
    }
}

/* The far end of the piece that ran through the previous junction, or UNUSED if none did or it began there.
 */
static int32_t running_piece(const Crossing *previous, Pattern pattern)
{
    int32_t end = previous->opened_count > 1 ? end_of(pattern, previous->opened[0]) : UNUSED;
    for (int32_t i = 1; i < previous->opened_count; i++) {
        end = end == AT_SLOT + previous->opened[i] ? UNUSED : end;
    }
    return end;
}

/* Crosses each of the patterns that an entry stands for. */
static void list_successors(const Carrier *carrier, Pattern stored, Successors *successors)
{
    const Crossing *previous = &carrier->previous;
    uint64_t scratch[MAX_WORDS];
    const Pattern pattern = copy_into(scratch, stored);
    const int32_t end = running_piece(previous, pattern);
    cross_in_role(carrier, pattern, successors);
    for (int32_t way = 1; end != UNUSED && way < previous->opened_count; way++) {
        set_end(pattern, previous->opened[way - 1], UNUSED);
        join(pattern, end, AT_SLOT + previous->opened[way]);
        cross_in_role(carrier, pattern, successors);
    }
}

/* The bits of a one-word pattern that decide how it changes. */
static uint64_t slots_that_matter(const Carrier *carrier)
{
    if (carrier->role != ROLE_PLAIN) {
        return UINT64_MAX; /* has_target looks at them all */
    }
    uint64_t mask = 0;
    const Pattern slots = {&mask, 1};
    if (carrier->previous.opened_count > 1) {
        set_end(slots, carrier->previous.opened[0], NARROW_MASK);
    }
    for (int32_t i = 0; i < carrier->crossing.closed_count; i++) {
        set_end(slots, carrier->crossing.closed[i], NARROW_MASK);
    }
    return mask;
}

static const Memo *recall(const Carrier *carrier, uint64_t word, uint64_t mask)
{
    const uint64_t key = word & mask;
    Memo *memo = &carrier->memos[table_hash(&key, 1) >> (WORD_BITS - MEMO_BITS)];
    if (memo->serial == carrier->serial && memo->key == key) {
        return memo;
    }
    Successors successors = {0, memo->fates, memo->flips};
    list_successors(carrier, (Pattern){&word, 1}, &successors);
    for (int32_t i = 0; i < successors.count; i++) {
        memo->flips[i] ^= word;
    }
    memo->serial = carrier->serial;
    memo->key = key;
    memo->count = successors.count;
    return memo;
}

static inline bool is_empty(Pattern pattern)
{
    for (int32_t i = 0; i < pattern.word_count; i++) {
        if (pattern.words[i] != UNUSED) {
            return false;
        }
    }
    return true;
}

/* Stores a successor that arises in `number` ways. */
static inline bool store(const Carrier *carrier, PatternTable *after, Pattern pattern, Fate fate,
                         const Limb *number)
{
    if (fate == FATE_SHARED) {
        table_add(after, pattern.words, pattern.word_count, number);
    } else if (fate == FATE_UNIQUE) {
        table_append(after, pattern.words, pattern.word_count, number);
    } else if (is_empty(pattern)) {
        return natural_add_product(carrier->paths, number, after->limbs - 1, 1, 0, carrier->allowance);
    }
    return true;
}

/* Works on copies of the tables' heads, which no store into a table can change, so that the compiler need not
 * read them again. */
static bool carry_narrow(Carrier *carrier, int32_t first, int32_t count)
{
    const PatternTable before = carrier->before;
    PatternTable after = carrier->after;
    const uint64_t mask = slots_that_matter(carrier);
    for (int32_t entry = first; entry < first + count; entry++) {
        const uint64_t word = *table_pattern(&before, entry);
        const Memo *memo = recall(carrier, word, mask);
        for (int32_t i = 0; i < memo->count; i++) {
            uint64_t successor = word ^ memo->flips[i];
            if (!store(carrier, &after, (Pattern){&successor, 1}, (Fate)memo->fates[i],
                       table_sum(&before, entry))) {
                return false;
            }
        }
    }
    carrier->after = after;
    return true;
}

static bool carry_wide(Carrier *carrier, int32_t first, int32_t count)
{
    const PatternTable *before = &carrier->before;
    uint8_t fates[MAX_SUCCESSORS];
    uint64_t words[MAX_SUCCESSORS * MAX_WORDS];
    for (int32_t entry = first; entry < first + count; entry++) {
        Successors successors = {0, fates, words};
        list_successors(carrier, (Pattern){table_pattern(before, entry), before->words}, &successors);
        Pattern successor = {words, before->words};
        for (int32_t i = 0; i < successors.count; i++, successor.words += successor.word_count) {
            if (!store(carrier, &carrier->after, successor, (Fate)fates[i], table_sum(before, entry))) {
                return false;
            }
        }
    }
    return true;
}

bool crossing_carry(Carrier *carrier, int32_t first, int32_t count)
{
    if (!table_reserve(&carrier->after, count * MAX_SUCCESSORS, carrier->allowance)) {
        return false;
    }
    return carrier->after.words == 1 ? carry_narrow(carrier, first, count)
                                     : carry_wide(carrier, first, count);
}
