/* A path that enters a corridor can only follow it, so a walker runs down each and records just its two ends.
 * New junctions are numbered and put on a stack. When the search goes back from one, `low` tells the oldest
 * junction that anything found through it links to. If that is no older than its parent, then every way out
 * leads through the parent, so the junction and all above it on the stack are one block, with the parent as
 * its entry. Blocks further on have left the stack by then, which gives the order that counting needs. Each
 * corridor is walked once, so the time is linear, and `parent` takes the place of recursion. */
#include "toolkit/count/sweep.h"

#include "base/array.h"

static uint32_t without(uint32_t exits, Direction direction)
{
    return exits & ~(1U << direction);
}

/* The new junction becomes the current one. */
static bool add_junction(Junctions *junctions, Cell cell)
{
    const int32_t number = junctions->count;
    if (!buffer_reserve(&junctions->items, (size_t)number + 1, sizeof(Junction), junctions->allowance)) {
        return false;
    }
    *junction_at(junctions, number) =
        (Junction){.cell = cell,
                   .links = {NO_JUNCTION, NO_JUNCTION, NO_JUNCTION, NO_JUNCTION},
                   .parent = junctions->current,
                   .low = number,
                   .block = NO_JUNCTION,
                   .next = junctions->stack,
                   .untried = (uint8_t)peel_exits(junctions->peel, cell)};
    junctions->numbers[grid_index(&junctions->peel->marks, cell)] = ++junctions->count;
    junctions->current = number;
    junctions->stack = number;
    return true;
}

bool junctions_begin(Junctions *junctions, const Peel *peel, Cell start, Allowance *allowance)
{
    *junctions = (Junctions){.first_member = NO_JUNCTION,
                             .peel = peel,
                             .allowance = allowance,
                             .current = NO_JUNCTION,
                             .stack = NO_JUNCTION,
                             .last_member = NO_JUNCTION,
                             .closing = NO_JUNCTION,
                             .walker = NO_CELL};
    const int32_t area = grid_area(&peel->marks);
    if (!allowance_take(allowance, (size_t)area * sizeof(int32_t))) {
        return false;
    }
    junctions->numbers = array_new(area, sizeof(int32_t));
    return junctions->numbers != NULL && add_junction(junctions, start);
}

/* Records the corridor that the walker has just come through, at both of its ends. */
static void link_corridor(Junctions *junctions, int32_t from, int32_t to)
{
    Junction *near = junction_at(junctions, from);
    Junction *far = junction_at(junctions, to);
    const Direction back = direction_opposite(junctions->heading);
    far->untried = (uint8_t)without(far->untried, back);
    /* A corridor that comes back to its own junction lies on no path. */
    if (from != to) {
        near->links[junctions->left_by] = to;
        far->links[back] = from;
        near->low = min_int(near->low, to);
    }
}

static bool walk(Junctions *junctions)
{
    const Peel *peel = junctions->peel;
    const Cell cell = cell_step(junctions->walker, junctions->heading);
    const uint32_t onward = without(peel_exits(peel, cell), direction_opposite(junctions->heading));
    const bool kept = peel_mark(peel, cell) == PEEL_KEPT;
    if (!kept && !exits_several(onward)) {
        junctions->walker = cell;
        junctions->heading = exits_first(onward);
        return true;
    }
    junctions->walker = NO_CELL;
    const int32_t from = junctions->current;
    /* The start has a number, so a kept cell without one is a goal. */
    const int32_t known = junctions->numbers[grid_index(&peel->marks, cell)] - 1;
    if (known != NO_JUNCTION) {
        link_corridor(junctions, from, known);
    } else if (kept) {
        junction_at(junctions, from)->goal_corridors++;
    } else if (add_junction(junctions, cell)) {
        link_corridor(junctions, from, junctions->current);
    } else {
        return false;
    }
    return true;
}

/* Moves the top of the stack to the end of the list of members. */
static void close_member(Junctions *junctions)
{
    const int32_t number = junctions->stack;
    Junction *member = junction_at(junctions, number);
    junctions->stack = member->next;
    member->next = NO_JUNCTION;
    member->block = junctions->closing;
    if (junctions->last_member == NO_JUNCTION) {
        junctions->first_member = number;
    } else {
        junction_at(junctions, junctions->last_member)->next = number;
    }
    junctions->last_member = number;
    if (number == junctions->closing) {
        junctions->closing = NO_JUNCTION;
    }
}

/* Sends the walker down an untried corridor, or else goes back to the parent. */
static void leave_junction(Junctions *junctions)
{
    Junction *junction = junction_at(junctions, junctions->current);
    if (junction->untried != 0) {
        junctions->left_by = exits_first(junction->untried);
        junctions->heading = junctions->left_by;
        junctions->walker = junction->cell;
        junction->untried = (uint8_t)without(junction->untried, junctions->left_by);
        return;
    }
    if (junction->parent != NO_JUNCTION) {
        Junction *parent = junction_at(junctions, junction->parent);
        parent->low = min_int(parent->low, junction->low);
        if (junction->low >= junction->parent) {
            junctions->closing = junctions->current; /* no loop leads round the parent */
        }
    }
    junctions->current = junction->parent;
}

bool junctions_step(Junctions *junctions, int32_t effort)
{
    for (; effort > 0 && !junctions_done(junctions); effort--) {
        if (junctions->closing != NO_JUNCTION) {
            close_member(junctions);
        } else if (!cell_exists(junctions->walker)) {
            leave_junction(junctions);
        } else if (!walk(junctions)) {
            return false;
        }
    }
    return true;
}

void junctions_free(Junctions *junctions)
{
    free(junctions->items.data);
    free(junctions->numbers);
    *junctions = (Junctions){0};
}
