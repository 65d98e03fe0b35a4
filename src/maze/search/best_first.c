/* Always visit the waiting place with the least f, where g is the cost of the best way known to it, and h an
 * estimate of the rest.
 *
 *   Dijkstra  f = g      Any other way to the place passes one that waits and costs as much, so g is final.
 *   A*        f = g + h  With h the rows plus columns to the nearest goal, a move lowers h by at most what it
 *                        costs. So f never falls along a path, and again g is final when a place is taken.
 *   greedy    f = h      Quick, but blind to what the way has cost.
 *
 * The first two therefore end on a cheapest path. A doubled h may overestimate, and then A* may not. Among
 * equal f the least h goes first, which on open ground heads straight for the goal. */
#include "maze/search.h"

#include "base/array.h"

/* The digits of a key are f, h and the grid index. An h that is too large for its digit only settles no tie.
 */
enum { TIES = 2048, INDICES = GRID_MAX_SIDE * GRID_MAX_SIDE };

Candidate best_first_at(const BestFirst *search, Cell square)
{
    const int32_t g = (int32_t)footprint_at(&search->trail, square)->length - 1;
    const int32_t h = (int32_t)search->priority.estimate *
                      (distances_at(&search->estimates, square) / maze_stride(search->trail.maze));
    return (Candidate){square, g, h, search->priority.is_greedy ? h : g + h};
}

Candidate best_first_of_key(const BestFirst *search, int64_t key)
{
    return best_first_at(search, grid_cell(&search->trail.maze->grid, (int32_t)(key % INDICES)));
}

static int64_t key_of(const BestFirst *search, Cell square)
{
    const Candidate place = best_first_at(search, square);
    return ((int64_t)place.f * TIES + min_int(place.h, TIES - 1)) * INDICES +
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

bool best_first_begin(BestFirst *search, const Maze *maze, Priority priority)
{
    const int32_t capacity = most_waiting(grid_area(&maze->grid));
    *search = (BestFirst){
        .priority = priority, .queue.keys = array_new(capacity, sizeof(int64_t)), .capacity = capacity};
    if (search->queue.keys == NULL || !trail_create(&search->trail, maze) ||
        (priority.estimate != ESTIMATE_NONE && !estimate(&search->estimates, maze))) {
        best_first_free(search);
        return false;
    }
    heap_push(&search->queue, key_of(search, maze->start));
    return true;
}

/* A cost belongs to the place entered, so Dijkstra's first offer is its best, and only A* ever lowers a key.
 */
static void offer(BestFirst *search, Cell next, SearchStep *step)
{
    Footprint *footprint = footprint_at(&search->trail, next);
    const int32_t cost = maze_cost(search->trail.maze, next);
    const int32_t offered = (int32_t)footprint_at(&search->trail, step->square)->length + cost;
    if (footprint->length == 0) {
        trail_extend(&search->trail, step->square, next, cost);
        heap_push(&search->queue, key_of(search, next));
        step->added++;
    } else if (offered < (int32_t)footprint->length && !footprint->visited && !search->priority.is_greedy) {
        const int64_t before = key_of(search, next);
        trail_extend(&search->trail, step->square, next, cost);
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
    if (footprint_at(&search->trail, best.square)->is_goal) {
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

bool best_first_solution(CellList *path, const Maze *maze, Priority priority)
{
    *path = (CellList){0};
    BestFirst search;
    if (!best_first_begin(&search, maze, priority)) {
        return false;
    }
    SearchStep step = {.kind = SEARCH_VISITED};
    while (step.kind == SEARCH_VISITED) {
        step = best_first_step(&search);
    }
    const bool fits = step.kind == SEARCH_FAILED || trail_walk(&search.trail, step.square, path);
    best_first_free(&search);
    cell_list_reverse(path);
    if (!fits) {
        cell_list_free(path);
    }
    return fits;
}
