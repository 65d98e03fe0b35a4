/* Dynamic programming over the junctions. A table holds, for each pattern on the frontier, the number of ways
 * to choose corridors behind it that leave that pattern. Crossing a junction makes the next table from this
 * one: each pattern adds its number to every pattern that it can become. A path is one series of such
 * choices, so it is counted exactly once, at the junction that completes it. Only two tables exist at a time.
 * The work is the junctions times the patterns in a table, however many paths those stand for. */
#include "toolkit/count/sweep.h"

#include "base/array.h"

enum { BATCH_EFFORT = 256, LIMBS_PER_EFFORT = 8 };

bool sweep_create(Sweep *sweep, const Junctions *junctions, Allowance *allowance)
{
    *sweep =
        (Sweep){.carrier = {.memos = crossing_new_memos(), .paths = &sweep->paths, .allowance = allowance}};
    if (allowance_take(allowance, (size_t)junctions->count * sizeof(bool))) {
        sweep->is_target = array_new(junctions->count, sizeof(bool));
    }
    return sweep->carrier.memos != NULL && sweep->is_target != NULL &&
           frontier_create(&sweep->frontier, junctions, allowance);
}

void sweep_restart(Sweep *sweep, const Block *block)
{
    frontier_restart(&sweep->frontier, block);
    sweep->measured = false;
    sweep->crossed = 0;
}

void sweep_add_target(Sweep *sweep, int32_t member)
{
    sweep->is_target[member] = true;
    sweep->targets_left++;
}

/* Before the first junction there is one pattern, of no pieces, and it arises in one way. */
static bool begin_second_pass(Sweep *sweep)
{
    Carrier *carrier = &sweep->carrier;
    const int32_t words = crossing_pattern_words(sweep->frontier.width);
    const Block block = sweep->frontier.block;
    frontier_restart(&sweep->frontier, &block);
    sweep->measured = true;
    sweep->carried = carrier->before.count;
    carrier->crossing = (Crossing){0};
    carrier->role = ROLE_PLAIN;
    carrier->entry_behind = false;
    sweep->paths.length = 0;
    static const uint64_t NO_PIECES[FRONTIER_SLOTS] = {0};
    return table_begin(&carrier->after, NO_PIECES, words, carrier->allowance);
}

static bool advance_frontier(Sweep *sweep, Crossing *crossing, int32_t *effort)
{
    *effort -= sweep->frontier.width + 1;
    if (!frontier_advance(&sweep->frontier, crossing)) {
        sweep->carrier.allowance->exceeded = true; /* no memory holds the patterns of so wide a frontier */
        return false;
    }
    return true;
}

static Role take_role(Sweep *sweep, int32_t junction)
{
    if (!sweep->is_target[junction]) {
        return junction == sweep->frontier.block.entry ? ROLE_ENTRY : ROLE_PLAIN;
    }
    sweep->is_target[junction] = false;
    return --sweep->targets_left == 0 ? ROLE_LAST_TARGET : ROLE_TARGET;
}

static bool begin_crossing(Sweep *sweep, const Crossing *crossing)
{
    Carrier *carrier = &sweep->carrier;
    carrier->serial++;
    carrier->previous = carrier->crossing;
    carrier->crossing = *crossing;
    carrier->entry_behind = carrier->entry_behind || carrier->role == ROLE_ENTRY;
    carrier->role = take_role(sweep, crossing->junction);
    sweep->crossed++;
    sweep->carried = 0;
    return table_turn(&carrier->before, &carrier->after, carrier->after.words, carrier->allowance);
}

static bool carry_batch(Sweep *sweep, int32_t *effort)
{
    const PatternTable *before = &sweep->carrier.before;
    const int32_t cost = before->words + before->limbs / LIMBS_PER_EFFORT;
    const int32_t first = sweep->carried;
    const int32_t batch = min_int(before->count - first, BATCH_EFFORT / cost + 1);
    *effort -= batch * cost;
    sweep->carried += batch;
    return crossing_carry(&sweep->carrier, first, batch);
}

bool sweep_step(Sweep *sweep, int32_t *effort)
{
    Crossing crossing;
    if (!sweep->measured) {
        return frontier_done(&sweep->frontier) ? begin_second_pass(sweep)
                                               : advance_frontier(sweep, &crossing, effort);
    }
    const int32_t cleared = table_clear_some(&sweep->carrier.after);
    if (cleared > 0) {
        *effort -= cleared / TABLE_BUCKETS_PER_EFFORT;
        return true;
    }
    if (sweep->carried < sweep->carrier.before.count) {
        return carry_batch(sweep, effort);
    }
    return advance_frontier(sweep, &crossing, effort) && begin_crossing(sweep, &crossing);
}

bool sweep_done(const Sweep *sweep)
{
    return sweep->measured && frontier_done(&sweep->frontier) &&
           sweep->carried == sweep->carrier.before.count;
}

void sweep_free(Sweep *sweep)
{
    Carrier *carrier = &sweep->carrier;
    if (carrier->allowance != NULL) {
        table_free(&carrier->before, carrier->allowance);
        table_free(&carrier->after, carrier->allowance);
        natural_free(&sweep->paths, carrier->allowance);
        frontier_free(&sweep->frontier);
        free(sweep->is_target);
        free(carrier->memos);
    }
}
