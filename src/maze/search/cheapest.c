/* Keep the best price found so far for each cell. Take the cheapest cell not yet taken, and offer each
 * neighbour that price plus the step. The price of the cell taken is final: any other way to it passes
 * through a waiting cell that costs at least as much, and no step may have a negative price. A heap finds the
 * cheapest. A better offer is pushed beside the old one, which is skipped when it comes up; that is simpler
 * than moving it. With at most five offers for each of n cells, the time is n log n. */
#include "maze/search.h"

#include "maze/heap.h"

static void offer(CheapestPaths *paths, Heap *heap, int32_t previous, int32_t index, int32_t price)
{
    if (price < paths->price[index]) {
        paths->price[index] = price;
        paths->previous[index] = previous;
        /* Offers compare by price and then by cell, so ties always fall the same way. */
        heap_push(heap, (int64_t)price * CHEAPEST_MAX_CELLS + index);
    }
}

void cheapest_paths(CheapestPaths *paths, const Grid *grid, const Cell *sources, int32_t source_count,
                    StepPrice step_price, const void *context)
{
    /* A cell is offered at most once by each neighbour and once as a source. */
    int64_t offers[CHEAPEST_MAX_CELLS * (DIRECTION_COUNT + 1)];
    Heap heap = {offers, 0};
    for (int32_t i = 0; i < CHEAPEST_MAX_CELLS; i++) {
        paths->price[i] = UNREACHED;
        paths->previous[i] = -1;
    }
    for (int32_t i = 0; i < source_count; i++) {
        offer(paths, &heap, -1, grid_index(grid, sources[i]), step_price(context, NO_CELL, sources[i]));
    }
    while (heap.count > 0) {
        const int64_t best = heap_pop(&heap);
        const int32_t index = (int32_t)(best % CHEAPEST_MAX_CELLS);
        const int32_t price = (int32_t)(best / CHEAPEST_MAX_CELLS);
        if (price > paths->price[index]) {
            continue; /* a cheaper offer has been taken since */
        }
        const Cell cell = grid_cell(grid, index);
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            const Cell next = cell_step(cell, direction);
            if (grid_contains(grid, next)) {
                offer(paths, &heap, index, grid_index(grid, next), price + step_price(context, cell, next));
            }
        }
    }
}
