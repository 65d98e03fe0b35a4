/* No one method suits every maze and limit. Merging walks (walks.c) is quick when there are few moves to
 * spare, the frontier (lengths.c) when the maze is narrow, and listing (backtrack.c) when the solutions are
 * few. Which holds is hard to tell beforehand, so they take turns of about equal work, and the first to
 * finish answers. This is called dovetailing: it costs about three times what the best of them would have
 * cost alone. A method that runs out of memory leaves its tables' share to the others. */
#include "toolkit/count/methods.h"

#include "base/array.h"

/* The work of one turn: about half a millisecond. */
enum { WALKS_EFFORT = 8000, LENGTHS_EFFORT = 12000, LISTING_EFFORT = 15000 };

void within_begin(Within *within, const Reach *reach, const Junctions *junctions, Allowance *allowance)
{
    *within = (Within){.reach = reach, .allowance = allowance};
    within->out[METHOD_WALKS] = !walks_begin(&within->walks, reach, allowance);
    within->out[METHOD_LENGTHS] =
        junctions == NULL || !lengths_begin(&within->lengths, reach, junctions, allowance);
}

static bool list_some(Within *within)
{
    Backtrack *lister = &within->lister;
    if (lister->maze == NULL) {
        /* Room for the tally is booked now, before the tables of the others can take it all. */
        return buffer_reserve(&within->listed.limbs, TABLE_LIMBS_AT_ONCE, sizeof(Limb), within->allowance) &&
               backtrack_begin(lister, &within->reach->maze, BACKTRACK_PRUNED, within->reach->max_moves + 1);
    }
    Limb found = 0;
    within->listing_granted += LISTING_EFFORT;
    while (lister->work < within->listing_granted && !backtrack_has_ended(lister->last)) {
        found += backtrack_step(lister) == BACKTRACK_FOUND;
    }
    return lister->last != BACKTRACK_NO_MEMORY &&
           natural_add_product(&within->listed, &found, 1, 1, 0, within->allowance);
}

static bool take_turn(Within *within, CountMethod method)
{
    if (method == METHOD_LISTING) {
        return list_some(within);
    }
    if (method == METHOD_WALKS && !walks_step(&within->walks, WALKS_EFFORT)) {
        walks_free(&within->walks);
        return false;
    }
    if (method == METHOD_LENGTHS && !lengths_step(&within->lengths, LENGTHS_EFFORT)) {
        lengths_free(&within->lengths);
        return false;
    }
    return true;
}

static const Natural *solutions_by(const Within *within, CountMethod method)
{
    if (method == METHOD_LISTING) {
        return within->lister.last == BACKTRACK_FINISHED ? &within->listed : NULL;
    }
    if (method == METHOD_WALKS) {
        return within->walks.done ? &within->walks.solutions : NULL;
    }
    return within->lengths.done ? &within->lengths.solutions : NULL;
}

bool within_step(Within *within)
{
    for (int32_t i = 0; i < METHOD_COUNT; i++) {
        const CountMethod method = within->turn;
        within->turn = (CountMethod)((method + 1) % METHOD_COUNT);
        if (!within->out[method]) {
            within->out[method] = !take_turn(within, method);
            within->solutions = within->out[method] ? NULL : solutions_by(within, method);
            return true;
        }
    }
    return false;
}

int32_t within_progress(const Within *within)
{
    const int64_t walked = (int64_t)within->walks.moves * PERMILLE / (within->reach->max_moves + 2);
    const int64_t swept =
        (int64_t)within->lengths.frontier.swept_count * PERMILLE / (within->lengths.block.size + 1);
    return max_int((int32_t)walked, (int32_t)swept);
}

void within_free(Within *within)
{
    walks_free(&within->walks);
    lengths_free(&within->lengths);
    backtrack_free(&within->lister);
    free(within->listed.limbs.data);
}
