/* Any order of junctions gives the right count, but the patterns multiply with each corridor on the frontier,
 * so the order decides what can be counted at all. The narrowest order is NP-hard to find in general, and
 * this one is greedy. Of the junctions that the frontier leads to, take the one that narrows it most, or else
 * one that leaves it as it is, or else the first in reading order along the block. On an open grid that keeps
 * the frontier about as wide as the shorter side. A choice looks at each slot once. */
#include "toolkit/count/sweep.h"

#include "base/array.h"

/* Where the junction stands in reading order, or in the same order by columns. */
static int32_t rank_of(const Junctions *junctions, int32_t number, bool downwards)
{
    const Cell cell = junction_at(junctions, number)->cell;
    return downwards ? cell.row * GRID_MAX_SIDE + cell.column : cell.column * GRID_MAX_SIDE + cell.row;
}

Block block_begin(const Junctions *junctions, int32_t head)
{
    const int32_t entry = junction_at(junctions, head)->parent;
    return (Block){head, entry, 1, entry, entry, junction_at(junctions, entry)->cell};
}

void block_include(Block *block, const Junctions *junctions, int32_t member)
{
    const Cell cell = junction_at(junctions, member)->cell;
    block->size++;
    block->far_corner =
        (Cell){max_int(block->far_corner.row, cell.row), max_int(block->far_corner.column, cell.column)};
    if (rank_of(junctions, member, true) < rank_of(junctions, block->topmost, true)) {
        block->topmost = member;
    }
    if (rank_of(junctions, member, false) < rank_of(junctions, block->leftmost, false)) {
        block->leftmost = member;
    }
}

bool frontier_create(Frontier *frontier, const Junctions *junctions, Allowance *allowance)
{
    *frontier = (Frontier){.junctions = junctions};
    if (allowance_take(allowance, (size_t)junctions->count * sizeof(int32_t))) {
        frontier->swept_in = array_new(junctions->count, sizeof(int32_t));
    }
    return frontier->swept_in != NULL;
}

void frontier_free(Frontier *frontier)
{
    free(frontier->swept_in);
    frontier->swept_in = NULL;
}

void frontier_restart(Frontier *frontier, const Block *block)
{
    const int32_t rows = block->far_corner.row - junction_at(frontier->junctions, block->topmost)->cell.row;
    const int32_t columns =
        block->far_corner.column - junction_at(frontier->junctions, block->leftmost)->cell.column;
    frontier->block = *block;
    frontier->downwards = rows >= columns;
    frontier->swept_count = 0;
    frontier->width = 0;
    /* A new number forgets what was swept, without clearing the array. */
    frontier->pass++;
}

static bool in_block(const Frontier *frontier, int32_t number)
{
    return number != NO_JUNCTION && (number == frontier->block.entry ||
                                     junction_at(frontier->junctions, number)->block == frontier->block.head);
}

static bool is_swept(const Frontier *frontier, int32_t number)
{
    return frontier->swept_in[number] == frontier->pass;
}

/* How many more corridors the frontier would hold after sweeping the junction. */
static int32_t widening(const Frontier *frontier, int32_t number)
{
    const int32_t *links = junction_at(frontier->junctions, number)->links;
    int32_t change = 0;
    for (int32_t i = 0; i < DIRECTION_COUNT; i++) {
        if (in_block(frontier, links[i])) {
            change += is_swept(frontier, links[i]) ? -1 : 1;
        }
    }
    return change;
}

static int32_t choose_junction(const Frontier *frontier)
{
    enum { RANKS = GRID_MAX_SIDE * GRID_MAX_SIDE };
    int32_t best = frontier->downwards ? frontier->block.topmost : frontier->block.leftmost;
    int32_t best_cost = INT32_MAX;
    for (int32_t slot = 0; slot < frontier->width; slot++) {
        const int32_t number = frontier->leads_to[slot];
        if (number == NO_JUNCTION) {
            continue;
        }
        /* All junctions that widen the frontier count alike, so among them the rank alone decides. */
        const int32_t cost = min_int(widening(frontier, number), 1) * RANKS +
                             rank_of(frontier->junctions, number, frontier->downwards);
        if (cost < best_cost) {
            best = number;
            best_cost = cost;
        }
    }
    return best;
}

/* Takes the lowest free slot, which keeps the patterns short. */
static bool open_slot(Frontier *frontier, int32_t leads_to, Crossing *crossing)
{
    int32_t slot = 0;
    while (slot < frontier->width && frontier->leads_to[slot] != NO_JUNCTION) {
        slot++;
    }
    if (slot == FRONTIER_SLOTS) {
        return false;
    }
    frontier->width = max_int(frontier->width, slot + 1);
    frontier->leads_to[slot] = leads_to;
    crossing->opened[crossing->opened_count++] = (uint8_t)slot;
    return true;
}

bool frontier_advance(Frontier *frontier, Crossing *crossing)
{
    const int32_t number = choose_junction(frontier);
    *crossing = (Crossing){.junction = number};
    frontier->swept_in[number] = frontier->pass;
    frontier->swept_count++;
    for (int32_t slot = 0; slot < frontier->width; slot++) {
        if (frontier->leads_to[slot] == number) {
            frontier->leads_to[slot] = NO_JUNCTION;
            crossing->closed[crossing->closed_count++] = (uint8_t)slot;
        }
    }
    const int32_t *links = junction_at(frontier->junctions, number)->links;
    for (int32_t i = 0; i < DIRECTION_COUNT; i++) {
        if (in_block(frontier, links[i]) && !is_swept(frontier, links[i]) &&
            !open_slot(frontier, links[i], crossing)) {
            return false;
        }
    }
    return true;
}
