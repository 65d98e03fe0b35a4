/* Counting paths by sweeping a frontier over the grid. */
#ifndef MAZEBOUND_TOOLKIT_COUNT_SWEEP_H
#define MAZEBOUND_TOOLKIT_COUNT_SWEEP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "maze/backtrack.h"

/* allowance.c: Heap memory under a limit that several owners share. */

typedef struct {
    size_t left;   /* bytes */
    bool exceeded; /* whether the limit, and not the system, has refused a request */
} Allowance;

/* Memory drawn from an allowance. All zeroes is the empty buffer. */
typedef struct {
    void *data;
    size_t size;
} Buffer;

/* Books memory that the caller gets elsewhere. False past the limit. */
bool allowance_take(Allowance *allowance, size_t size);

/* Makes the buffer hold at least `count` items, and keeps its content; new bytes are not cleared. False past
 * the limit or when memory runs out, and then the buffer stays good. */
bool buffer_reserve(Buffer *buffer, size_t count, size_t item_size, Allowance *allowance);
void buffer_free(Buffer *buffer, Allowance *allowance);

/* junctions.c: A peeled maze as a graph: its junctions, with one link for each corridor, split into blocks.
 *
 * A block is a part that no single junction cuts in two: one corridor that lies on no loop, or a tangle of
 * loops. A path from the start comes into a block at the block's entry, and once it has left it cannot come
 * back, so blocks can be counted one at a time. One depth-first search from the start finds both junctions
 * and blocks (Hopcroft and Tarjan). It never walks through a goal. */

enum { NO_JUNCTION = -1, START_JUNCTION = 0 };

/* Junctions are numbered in the order in which the search meets them. */
typedef struct {
    Cell cell;
    int32_t links[DIRECTION_COUNT]; /* the other junction that each corridor leads to, or NO_JUNCTION */
    int32_t parent;                 /* where the search came from */
    int32_t low;     /* the first junction with a link to this one or to one found through it */
    int32_t block;   /* the head of the block that holds it other than as the entry; the entry is the head's
                        parent */
    int32_t next;    /* the one below it on the search's stack; afterwards, the next in the list of members */
    uint8_t untried; /* a bit for each direction that the search has yet to take */
    uint8_t goal_corridors;
} Junction;

typedef struct {
    Buffer items;
    int32_t count;
    /* All but the start, block by block, each block ending in its head. A block comes after all that lie
     * beyond it. */
    int32_t first_member;

    /* The search's working memory. */
    const Peel *peel;
    Allowance *allowance;
    int32_t *numbers; /* by grid index: one more than the junction's number, or 0 */
    int32_t current;
    int32_t stack;
    int32_t last_member;
    int32_t closing;   /* the head of a block that is being taken off the stack, or NO_JUNCTION */
    Direction left_by; /* how the walker left the current junction */
    Cell walker;       /* or NO_CELL */
    Direction heading;
} Junctions;

/* The peel must have kept the start and the goals and nothing else, and the start must be no goal. These two
 * are false when memory runs out; either way the caller frees the junctions. */
bool junctions_begin(Junctions *junctions, const Peel *peel, Cell start, Allowance *allowance);

/* Takes at most `effort` small steps. */
bool junctions_step(Junctions *junctions, int32_t effort);
void junctions_free(Junctions *junctions);

static inline bool junctions_done(const Junctions *junctions)
{
    return junctions->current == NO_JUNCTION;
}

static inline Junction *junction_at(const Junctions *junctions, int32_t number)
{
    return (Junction *)junctions->items.data + number;
}

/* frontier.c: The order in which a block's junctions are swept, and the corridors that lead from swept
 * junctions to the rest: the frontier. Each such corridor holds a numbered slot for as long as it is on the
 * frontier.
 *
 * The frontier moves along the block's longer side, except that a junction which does not widen it is taken
 * at once. Counting costs time and memory exponential in its width. */

enum { FRONTIER_SLOTS = 248 };

/* A block's extent, found by showing it each of its junctions. */
typedef struct {
    int32_t head;
    int32_t entry;
    int32_t size; /* in junctions, the entry included */
    int32_t topmost;
    int32_t leftmost;
    Cell far_corner;
} Block;

/* What sweeping one junction does to the frontier. A slot may close and open again. */
typedef struct {
    int32_t junction;
    int32_t closed_count;
    int32_t opened_count;
    uint8_t closed[DIRECTION_COUNT];
    uint8_t opened[DIRECTION_COUNT];
} Crossing;

typedef struct {
    const Junctions *junctions;
    Block block;
    bool downwards;
    int32_t swept_count;
    int32_t width;                    /* no slot from here on has been used */
    int32_t leads_to[FRONTIER_SLOTS]; /* NO_JUNCTION in a free slot */
    int32_t *swept_in;                /* by junction: the last pass that swept it */
    int32_t pass;
} Frontier;

/* The block so far holds only its entry. */
Block block_begin(const Junctions *junctions, int32_t head);
void block_include(Block *block, const Junctions *junctions, int32_t member);

/* False when memory runs out. */
bool frontier_create(Frontier *frontier, const Junctions *junctions, Allowance *allowance);
void frontier_free(Frontier *frontier);

/* Begins a pass over the block. */
void frontier_restart(Frontier *frontier, const Block *block);

/* Sweeps the next junction, of which there must be one. False when the slots run out. */
bool frontier_advance(Frontier *frontier, Crossing *crossing);

static inline bool frontier_done(const Frontier *frontier)
{
    return frontier->swept_count == frontier->block.size;
}

/* natural.c: Natural numbers of any size. A limb holds nine decimal digits, so printing needs no long
 * division. The least significant limb comes first. */

enum { LIMB_DIGITS = 9, LIMB_BASE = 1000000000 };

typedef uint32_t Limb;

/* All zeroes is the number 0. */
typedef struct {
    Buffer limbs;
    int32_t length; /* the top limb is never 0 */
} Natural;

static inline const Limb *natural_limbs(const Natural *number)
{
    return number->limbs.data;
}

/* Adds `length` limbs to as many. Returns the carry. */
static inline Limb limbs_add(Limb *sum, const Limb *limbs, int32_t length)
{
    Limb carry = 0;
    for (int32_t i = 0; i < length; i++) {
        const Limb total = sum[i] + limbs[i] + carry;
        carry = total >= LIMB_BASE;
        sum[i] = total - carry * LIMB_BASE;
    }
    return carry;
}

bool natural_equal(const Natural *a, const Natural *b);

/* One row of a long multiplication: adds limbs * factor * LIMB_BASE^shift. False when memory runs out. */
bool natural_add_product(Natural *sum, const Limb *limbs, int32_t length, Limb factor, int32_t shift,
                         Allowance *allowance);

/* Writes the number in decimal, as a string. False when memory runs out. */
bool natural_format(const Natural *number, Buffer *text, Allowance *allowance);
void natural_free(Natural *number, Allowance *allowance);

/* pattern_table.c: A hash table that adds up a large number for each pattern, a pattern being a few words.
 *
 * Entries lie packed in the order of their arrival. Buckets are chains, and their number is fixed when the
 * table is emptied, so no call ever pauses to rehash. */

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

/* crossing.c: Carries patterns over one junction: the heart of the count (Knuth's Simpath).
 *
 * Behind the frontier, a path looks like a few loose pieces. How they can be completed depends only on their
 * pattern: which corridors of the frontier they use, and which of those are the two ends of one piece. So
 * one number for each pattern is all that need be kept.
 *
 * A piece that runs through a junction may leave by any of the opened corridors, in equally many ways. It is
 * stored for the first of them alone, and the next crossing reads that entry once for each. */

typedef enum {
    ROLE_PLAIN,
    ROLE_ENTRY,       /* every path begins here */
    ROLE_TARGET,      /* a path may end here */
    ROLE_LAST_TARGET, /* a path that has no end yet must end here */
} Role;

typedef struct Memo Memo;

typedef struct {
    uint64_t serial; /* numbers the crossings from 1, through all sweeps */
    Memo *memos;
    Crossing previous;
    Crossing crossing;
    Role role;
    bool entry_behind; /* whether an earlier crossing was the entry's */
    PatternTable before;
    PatternTable after;
    Natural *paths; /* that have been completed */
    Allowance *allowance;
} Carrier;

/* A table for `memos`, which the caller frees. Its size is fixed, about 300 KiB, and no allowance pays for
 * it. NULL when memory runs out. */
Memo *crossing_new_memos(void);

/* How many words a pattern takes on a frontier of so many slots. A pattern of no pieces is all zeroes. */
int32_t crossing_pattern_words(int32_t width);

/* Carries `count` entries of `before`, from the `first` on, into `after` and `paths`. False when memory runs
 * out. */
bool crossing_carry(Carrier *carrier, int32_t first, int32_t count);

/* sweep.c: Counts the paths through one block, from its entry to any of some targets, a small piece at a
 * time.
 *
 * A first pass only measures the frontier, which decides the size of a pattern. The second carries the
 * patterns over each junction in turn. */

typedef struct {
    Frontier frontier;
    Carrier carrier;
    Natural paths;   /* the answer, once the sweep is done */
    bool *is_target; /* by junction, until it is crossed */
    int32_t targets_left;
    bool measured;
    int32_t crossed; /* how many junctions the second pass has come to */
    int32_t carried; /* how many patterns have been carried over the last of them */
} Sweep;

/* False when memory runs out; either way the caller frees the sweep. */
bool sweep_create(Sweep *sweep, const Junctions *junctions, Allowance *allowance);

/* Afterwards, name at least one target among the block's members. A path may run through other targets. */
void sweep_restart(Sweep *sweep, const Block *block);
void sweep_add_target(Sweep *sweep, int32_t member);

/* Does a small piece of the work, and takes its cost off `effort`. False when memory runs out. */
bool sweep_step(Sweep *sweep, int32_t *effort);
bool sweep_done(const Sweep *sweep);

/* All zeroes may be freed too. */
void sweep_free(Sweep *sweep);

#endif
