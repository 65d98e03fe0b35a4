/* A* always visits the waiting place with the least f = g + h, where g is the length of the best way known to
 * it, and h the rows plus columns from it to the nearest goal. Walls can only make the rest longer than h, so
 * no solution through a place is shorter than its f. And a move changes h by at most one, so f never falls
 * along a path: when a place leaves the queue its g is final, and the first goal to leave ends a shortest
 * path. Among equal f the least h goes first, which on open ground heads straight for the goal. With h = 0 it
 * would visit by distance, as breadth-first search does. */
#include "maze/search.h"

#include "base/array.h"

/* The digits of a key are f, h and the grid index. */
enum { ESTIMATES = 2 * GRID_MAX_SIDE, INDICES = GRID_MAX_SIDE * GRID_MAX_SIDE };

Candidate best_first_at(const BestFirst *search, Cell square)
{
    return (Candidate){square, (int32_t)footprint_at(&search->trail, square)->length,
                       distances_at(&search->estimates, square) / maze_stride(search->trail.maze)};
}

Candidate best_first_of_key(const BestFirst *search, int64_t key)
{
    return best_first_at(search, grid_cell(&search->trail.maze->grid, (int32_t)(key % INDICES)));
}

static int64_t key_of(const BestFirst *search, Cell square)
{
    const Candidate place = best_first_at(search, square);
    return ((int64_t)(place.g + place.h) * ESTIMATES + place.h) * INDICES +
           grid_index(&search->trail.maze->grid, square);
}

/* Measured once for all squares, so that a step costs the same however many goals there are. */
static bool estimate(Distances *estimates, const Maze *maze)
{
    Grid open;
    if (!grid_create(&open, maze->grid.rows, maze->grid.columns, TILE_FLOOR)) {
        return false;
    }
    const bool measured = distances_measure(estimates, &open, maze->goals.cells, maze->goals.count);
    grid_free(&open);
    return measured;
}

/* After v of n visits the queue has grown by at most two for each, and holds at most the n - v others. */
static int32_t most_waiting(int32_t places)
{
    return places * 2 / 3 + DIRECTION_COUNT;
}

bool best_first_begin(BestFirst *search, const Maze *maze)
{
    const int32_t capacity = most_waiting(grid_area(&maze->grid));
    *search = (BestFirst){.queue.keys = array_new(capacity, sizeof(int64_t)), .capacity = capacity};
    if (search->queue.keys == NULL || !trail_create(&search->trail, maze) ||
        !estimate(&search->estimates, maze)) {
        best_first_free(search);
        return false;
    }
    heap_push(&search->queue, key_of(search, maze->start));
    return true;
}

static void offer(BestFirst *search, Cell next, SearchStep *step)
{
    const int32_t known = (int32_t)footprint_at(&search->trail, next)->length;
    if (known == 0) {
        trail_extend(&search->trail, step->square, next);
        heap_push(&search->queue, key_of(search, next));
        step->added++;
    } else if ((int32_t)footprint_at(&search->trail, step->square)->length + 1 < known) {
        const int64_t before = key_of(search, next);
        trail_extend(&search->trail, step->square, next);
        heap_lower(&search->queue, before, key_of(search, next));
        step->lowered++;
    }
}

SearchStep best_first_step(BestFirst *search)
{
    if (search->queue.count == 0) {
        return (SearchStep){.kind = SEARCH_FAILED, .square = NO_CELL};
    }
    const Candidate best = best_first_of_key(search, heap_pop(&search->queue));
    footprint_at(&search->trail, best.square)->visited = true;
    if (best.h == 0) {
        return (SearchStep){.kind = SEARCH_ARRIVED, .square = best.square};
    }
    SearchStep step = {.kind = SEARCH_VISITED, .square = best.square};
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Cell next = maze_move(search->trail.maze, best.square, direction);
        if (cell_exists(next)) {
            offer(search, next, &step);
        }
    }
    return step;
}

void best_first_free(BestFirst *search)
{
    trail_free(&search->trail);
    distances_free(&search->estimates);
    free(search->queue.keys);
    *search = (BestFirst){0};
}
