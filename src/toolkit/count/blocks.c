/* The rules of sum and product. Blocks meet only at single junctions and form a tree. A path that leaves a
 * block at some member cannot come back, so its part inside the block and its part beyond share no other
 * junction, and any of the one goes with any of the other: their numbers multiply. Paths that leave at
 * different members differ, so those products add. Taking the farthest block first means that a member's ways
 * are complete before they are used. A block costs one sweep and one long multiplication for each different
 * number of ways among its members. */
#include "toolkit/count/methods.h"

#include "base/array.h"

enum { MEMBER_EFFORT = 4, LIMBS_PER_EFFORT = 4 };

static bool add_goal_corridors(BlockCounter *counter, int32_t number)
{
    const Limb corridors = junction_at(counter->junctions, number)->goal_corridors;
    return corridors == 0 ||
           natural_add_product(&counter->ways[number], &corridors, 1, 1, 0, counter->allowance);
}

static void begin_block(BlockCounter *counter, int32_t first_member)
{
    counter->first_member = first_member;
    counter->member = first_member;
    counter->target_count = 0;
    counter->targets_done = 0;
    counter->phase = first_member == NO_JUNCTION ? BLOCKS_DONE : BLOCKS_MEASURING;
    if (first_member != NO_JUNCTION) {
        counter->block =
            block_begin(counter->junctions, junction_at(counter->junctions, first_member)->block);
    }
}

bool count_blocks_begin(BlockCounter *counter, const Junctions *junctions, Allowance *allowance)
{
    *counter = (BlockCounter){.junctions = junctions, .allowance = allowance};
    if (!allowance_take(allowance, (size_t)junctions->count * sizeof(Natural))) {
        return false;
    }
    counter->ways = array_new(junctions->count, sizeof(Natural));
    begin_block(counter, junctions->first_member);
    return counter->ways != NULL && sweep_create(&counter->sweep, junctions, allowance) &&
           add_goal_corridors(counter, START_JUNCTION);
}

static bool measure_member(BlockCounter *counter)
{
    const int32_t member = counter->member;
    if (!add_goal_corridors(counter, member)) {
        return false;
    }
    block_include(&counter->block, counter->junctions, member);
    counter->target_count += counter->ways[member].length > 0;
    if (member == counter->block.head) {
        counter->member = counter->first_member;
        counter->phase = BLOCKS_CHOOSING;
    } else {
        counter->member = junction_at(counter->junctions, member)->next;
    }
    return true;
}

/* Sweeps towards the member if it has ways, and otherwise moves on. */
static void choose_member(BlockCounter *counter)
{
    const int32_t member = counter->member;
    if (counter->ways[member].length > 0) {
        counter->phase = BLOCKS_GATHERING;
        counter->peer = member;
        counter->group_size = 1;
        counter->limb = 0;
        sweep_restart(&counter->sweep, &counter->block);
        sweep_add_target(&counter->sweep, member);
        return;
    }
    counter->member = junction_at(counter->junctions, member)->next;
    if (member == counter->block.head) {
        counter->members_done += counter->block.size - 1;
        begin_block(counter, counter->member);
    }
}

/* Adds the next member to the sweep's targets if it has as many ways as the one in hand. */
static void gather_peer(BlockCounter *counter, int32_t *effort)
{
    if (counter->peer == counter->block.head) {
        counter->phase = BLOCKS_SWEEPING;
        return;
    }
    counter->peer = junction_at(counter->junctions, counter->peer)->next;
    Natural *ways = &counter->ways[counter->peer];
    *effort -= ways->length / LIMBS_PER_EFFORT;
    /* a * w + b * w is (a + b) * w. Clearing the peer's ways keeps it from being chosen again. */
    if (natural_equal(ways, &counter->ways[counter->member])) {
        natural_free(ways, counter->allowance);
        sweep_add_target(&counter->sweep, counter->peer);
        counter->group_size++;
    }
}

static bool multiply_limb(BlockCounter *counter, int32_t *effort)
{
    const Natural *paths = &counter->sweep.paths;
    Natural *ways = &counter->ways[counter->member];
    if (counter->limb == paths->length) {
        natural_free(ways, counter->allowance);
        counter->targets_done += counter->group_size;
        counter->group_size = 0;
        counter->phase = BLOCKS_CHOOSING;
        return true;
    }
    const int32_t limb = counter->limb++;
    *effort -= ways->length / LIMBS_PER_EFFORT;
    return natural_add_product(&counter->ways[counter->block.entry], natural_limbs(ways), ways->length,
                               natural_limbs(paths)[limb], limb, counter->allowance);
}

static bool advance(BlockCounter *counter, int32_t *effort)
{
    *effort -= MEMBER_EFFORT;
    switch (counter->phase) {
    case BLOCKS_MEASURING:
        return measure_member(counter);
    case BLOCKS_CHOOSING:
        choose_member(counter);
        break;
    case BLOCKS_GATHERING:
        gather_peer(counter, effort);
        break;
    case BLOCKS_SWEEPING:
        if (!sweep_done(&counter->sweep)) {
            return sweep_step(&counter->sweep, effort);
        }
        counter->phase = BLOCKS_MULTIPLYING;
        return true;
    case BLOCKS_MULTIPLYING:
        return multiply_limb(counter, effort);
    case BLOCKS_DONE:
        break;
    }
    return true;
}

bool count_blocks_step(BlockCounter *counter, int32_t effort)
{
    while (effort > 0 && counter->phase != BLOCKS_DONE) {
        if (!advance(counter, &effort)) {
            return false;
        }
    }
    return true;
}

int32_t count_blocks_progress(const BlockCounter *counter)
{
    const int64_t swept = (int64_t)counter->targets_done * (counter->block.size - 1) +
                          (int64_t)counter->group_size * max_int(counter->sweep.crossed - 1, 0);
    const int64_t done = counter->members_done + swept / max_int(counter->target_count, 1);
    return (int32_t)(done * PERMILLE / counter->junctions->count);
}

void count_blocks_free(BlockCounter *counter)
{
    for (int32_t i = 0; counter->ways != NULL && i < counter->junctions->count; i++) {
        natural_free(&counter->ways[i], counter->allowance);
    }
    free(counter->ways);
    sweep_free(&counter->sweep);
    *counter = (BlockCounter){0};
}
