#include "maze/crossing.h"

/* Inlining everything gives one-word patterns a copy of the code in which they stay in a register. */
#if defined(__GNUC__)
#define INLINE static inline __attribute__((always_inline))
#else
#define INLINE static inline
#endif

/* Each slot of a pattern says where the piece in that corridor has its other end. */
enum {
    UNUSED,
    AT_TERMINAL, /* at the entry or a target */
    AT_SLOT,     /* plus the number of the slot */
};

enum {
    WORD_BITS = 64,
    NARROW_BITS = 4, /* of a slot in a one-word pattern */
    NARROW_SLOTS = (1 << NARROW_BITS) - AT_SLOT,
    WIDE_BITS = 8,
    WIDE_PER_WORD = WORD_BITS / WIDE_BITS,
    /* An entry stands for up to 4 patterns. Each may end here, pass by, or gain a piece in 6 ways. */
    MAX_SUCCESSORS = 4 * (1 + 1 + 6),
};

typedef struct {
    uint64_t *words;
    int32_t word_count;
    const Limb *number; /* in how many ways it arises */
} Pattern;

int32_t crossing_pattern_words(int32_t width)
{
    return width <= NARROW_SLOTS ? 1 : (width + WIDE_PER_WORD - 1) / WIDE_PER_WORD;
}

INLINE int32_t end_of(Pattern pattern, int32_t slot)
{
    if (pattern.word_count == 1) {
        return (int32_t)(pattern.words[0] >> slot * NARROW_BITS & ((1U << NARROW_BITS) - 1));
    }
    return ((const uint8_t *)pattern.words)[slot];
}

INLINE void set_end(Pattern pattern, int32_t slot, int32_t end)
{
    if (pattern.word_count == 1) {
        pattern.words[0] ^= (uint64_t)(end_of(pattern, slot) ^ end) << slot * NARROW_BITS;
    } else {
        ((uint8_t *)pattern.words)[slot] = (uint8_t)end;
    }
}

INLINE Pattern copy_into(uint64_t *words, Pattern pattern)
{
    memcpy(words, pattern.words, (size_t)pattern.word_count * sizeof *words);
    return (Pattern){words, pattern.word_count, pattern.number};
}

/* Makes `a` and `b` the two ends of one piece. */
INLINE void join(Pattern pattern, int32_t a, int32_t b)
{
    if (a >= AT_SLOT) {
        set_end(pattern, a - AT_SLOT, b);
    }
    if (b >= AT_SLOT) {
        set_end(pattern, b - AT_SLOT, a);
    }
}

/* Tallies a new piece through each two of the opened corridors. No other pattern can give the same. */
INLINE void start_pieces(Carrier *carrier, Pattern pattern)
{
    const Crossing *crossing = &carrier->crossing;
    for (int32_t i = 1; i < crossing->opened_count; i++) {
        for (int32_t j = 0; j < i; j++) {
            join(pattern, AT_SLOT + crossing->opened[i], AT_SLOT + crossing->opened[j]);
            tally_append(&carrier->after, pattern.words, pattern.word_count, pattern.number);
            set_end(pattern, crossing->opened[i], UNUSED);
            set_end(pattern, crossing->opened[j], UNUSED);
        }
    }
}

/* The entry and a target are joined. That is a path, unless other pieces are left over. */
INLINE bool finish(Carrier *carrier, Pattern pattern)
{
    for (int32_t i = 0; i < pattern.word_count; i++) {
        if (pattern.words[i] != UNUSED) {
            return true;
        }
    }
    return natural_add_product(carrier->paths, pattern.number, carrier->after.limbs - 1, 1, 0,
                               carrier->allowance);
}

/* Tallies all that the pattern can become at the junction. A terminal counts as a piece by itself. */
INLINE bool cross(Carrier *carrier, Pattern original, bool terminal, uint64_t *scratch)
{
    const Crossing *crossing = &carrier->crossing;
    const Pattern pattern = copy_into(scratch, original);
    int32_t pieces = terminal; /* that meet here */
    int32_t last_end = terminal ? AT_TERMINAL : UNUSED;
    int32_t other_end = UNUSED;
    int32_t last_slot = 0;
    for (int32_t i = 0; i < crossing->closed_count; i++) {
        const int32_t slot = crossing->closed[i];
        const int32_t end = end_of(pattern, slot);
        set_end(pattern, slot, UNUSED);
        pieces += end != UNUSED;
        other_end = end != UNUSED ? last_end : other_end;
        last_end = end != UNUSED ? end : last_end;
        last_slot = end != UNUSED ? slot : last_slot;
    }
    if (pieces == 0) {
        start_pieces(carrier, pattern);
    } else if (pieces == 1 && crossing->opened_count > 0) {
        join(pattern, last_end, AT_SLOT + crossing->opened[0]);
    } else if (pieces != 2 || other_end == AT_SLOT + last_slot) {
        return true; /* a loose end, a fork or a ring */
    } else if (last_end == AT_TERMINAL && other_end == AT_TERMINAL) {
        return finish(carrier, pattern);
    } else {
        join(pattern, last_end, other_end);
    }
    tally_add(&carrier->after, pattern.words, pattern.word_count, pattern.number);
    return true;
}

/* Whether one of the pieces ends at a target already. */
INLINE bool has_target(const Carrier *carrier, Pattern pattern)
{
    const int32_t slots = pattern.word_count == 1 ? NARROW_SLOTS : pattern.word_count * WIDE_PER_WORD;
    int32_t terminals = 0;
    for (int32_t slot = 0; slot < slots; slot++) {
        terminals += end_of(pattern, slot) == AT_TERMINAL;
    }
    return terminals > (carrier->entry_behind ? 1 : 0);
}

INLINE bool cross_in_role(Carrier *carrier, Pattern pattern, uint64_t *scratch)
{
    const Role role = carrier->role;
    if (role == ROLE_ENTRY || (role != ROLE_PLAIN && !has_target(carrier, pattern))) {
        if (!cross(carrier, pattern, true, scratch)) {
            return false;
        }
        if (role != ROLE_TARGET) {
            return true;
        }
    }
    return cross(carrier, pattern, false, scratch);
}

/* The far end of the piece that ran through the previous junction, or UNUSED if none did or it began there.
 */
INLINE int32_t running_piece(const Crossing *previous, Pattern pattern)
{
    int32_t end = previous->opened_count > 1 ? end_of(pattern, previous->opened[0]) : UNUSED;
    for (int32_t i = 1; i < previous->opened_count; i++) {
        end = end == AT_SLOT + previous->opened[i] ? UNUSED : end;
    }
    return end;
}

/* `room` and `scratch` each hold a pattern. */
INLINE bool carry_entries(Carrier *carrier, int32_t first, int32_t count, Pattern room, uint64_t *scratch)
{
    const Crossing previous = carrier->previous;
    const Tally before = carrier->before;
    for (int32_t entry = first; entry < first + count; entry++) {
        const Pattern stored = {tally_pattern(&before, entry), room.word_count, tally_sum(&before, entry)};
        const Pattern pattern = copy_into(room.words, stored);
        const int32_t end = running_piece(&previous, pattern);
        for (int32_t way = 1;; way++) {
            if (!cross_in_role(carrier, pattern, scratch)) {
                return false;
            }
            if (end == UNUSED || way == previous.opened_count) {
                break;
            }
            set_end(pattern, previous.opened[way - 1], UNUSED);
            join(pattern, end, AT_SLOT + previous.opened[way]);
        }
    }
    return true;
}

/* Whether both crossings are like those in the middle of an open grid, where nearly all the time goes. */
INLINE bool on_open_ground(const Carrier *carrier)
{
    return carrier->role == ROLE_PLAIN && carrier->crossing.closed_count == 2 &&
           carrier->crossing.opened_count == 2 && carrier->previous.opened_count == 2;
}

/* Works on a copy, which no store into a table can change, so that the compiler need not read it again. */
static bool carry_narrow(Carrier *carrier, int32_t first, int32_t count)
{
    Carrier local = *carrier;
    uint64_t word = 0;
    uint64_t scratch = 0;
    const Pattern room = {&word, 1, NULL};
    bool carried = false;
    if (on_open_ground(&local)) {
        /* Restating these as constants gets the commonest case a copy of the code without its loops. */
        local.role = ROLE_PLAIN;
        local.crossing.closed_count = 2;
        local.crossing.opened_count = 2;
        local.previous.opened_count = 2;
        carried = carry_entries(&local, first, count, room, &scratch);
    } else {
        carried = carry_entries(&local, first, count, room, &scratch);
    }
    carrier->after = local.after;
    return carried;
}

bool crossing_carry(Carrier *carrier, int32_t first, int32_t count)
{
    if (!tally_reserve(&carrier->after, count * MAX_SUCCESSORS, carrier->allowance)) {
        return false;
    }
    if (carrier->after.words == 1) {
        return carry_narrow(carrier, first, count);
    }
    uint64_t words[FRONTIER_SLOTS / WIDE_PER_WORD] = {0};
    uint64_t scratch[FRONTIER_SLOTS / WIDE_PER_WORD] = {0};
    return carry_entries(carrier, first, count, (Pattern){words, carrier->after.words, NULL}, scratch);
}
