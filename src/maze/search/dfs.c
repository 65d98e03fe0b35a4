/* Breadth-first search with a stack in place of its queue: always go on from the place that was seen last, so
 * the search runs far before it looks wide, and the path that it finds need not be a shortest. A place counts
 * as visited when it leaves the stack, so it may wait there more than once; the latest copy comes up first,
 * and the others are skipped. Unlike backtracking over paths, it never forgets a visit. Each passage
 * therefore puts at most one entry on the stack, and time is linear in the places. */
#include "maze/search.h"

#include "base/array.h"

/* After v of n visits the stack has grown by at most two for each, and has had at most 2n entries of which v
 * are gone. The lesser of 2v and 2n - v is at most 4n / 3. */
static int32_t most_waiting(int32_t places)
{
    return places * 4 / 3 + DIRECTION_COUNT;
}

bool dfs_begin(Dfs *dfs, const Maze *maze)
{
    const int32_t capacity = most_waiting(grid_area(&maze->grid));
    *dfs = (Dfs){.stack = array_new(capacity, sizeof(int32_t)), .capacity = capacity};
    if (dfs->stack == NULL || !trail_create(&dfs->trail, maze)) {
        dfs_free(dfs);
        return false;
    }
    dfs->stack[dfs->count++] = grid_index(&maze->grid, maze->start);
    return true;
}

SearchStep dfs_step(Dfs *dfs)
{
    const Maze *maze = dfs->trail.maze;
    if (dfs->count == 0) {
        return (SearchStep){.kind = SEARCH_FAILED, .square = NO_CELL};
    }
    const Cell square = grid_cell(&maze->grid, dfs->stack[--dfs->count]);
    if (footprint_at(&dfs->trail, square)->visited) {
        return (SearchStep){.kind = SEARCH_SKIPPED, .square = square};
    }
    footprint_at(&dfs->trail, square)->visited = true;
    if (footprint_at(&dfs->trail, square)->is_goal) {
        return (SearchStep){.kind = SEARCH_ARRIVED, .square = square};
    }
    SearchStep step = {.kind = SEARCH_VISITED, .square = square};
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Cell next = maze_move(maze, square, direction);
        if (cell_exists(next) && !footprint_at(&dfs->trail, next)->visited) {
            trail_extend(&dfs->trail, square, next, 1);
            dfs->stack[dfs->count++] = grid_index(&maze->grid, next);
            step.added++;
        }
    }
    return step;
}

void dfs_free(Dfs *dfs)
{
    trail_free(&dfs->trail);
    free(dfs->stack);
    *dfs = (Dfs){0};
}
