/* Visit cells in the order in which they were discovered, and give each new neighbour a distance one greater.
 * The queue then always holds cells of some distance d followed by cells of d + 1, so all nearer cells are
 * visited before any farther one, and the first way found to a cell is a shortest. Several sources simply all
 * begin at 0. A cell is marked as it joins the queue, not as it leaves, so it joins only once: time is linear
 * in the cells, and the queue is a plain array that never wraps. No parents are stored, because any neighbour
 * whose distance is one less is a step back along a shortest way. */
#include "maze/bfs.h"

#include "base/array.h"

static bool discover(Bfs *bfs, Cell cell, int32_t distance)
{
    if (!grid_contains(bfs->grid, cell) || grid_tile(bfs->grid, cell) != bfs->tile) {
        return false;
    }
    const int32_t index = grid_index(bfs->grid, cell);
    if (bfs->distances.moves[index] != UNREACHED) {
        return false;
    }
    bfs->distances.moves[index] = distance;
    bfs->queue[bfs->tail++] = index;
    return true;
}

bool bfs_begin(Bfs *bfs, const Grid *grid, const Cell *sources, int32_t source_count)
{
    const int32_t area = grid_area(grid);
    /* Not cleared: in a web page, that would take several frames for a huge maze. */
    const size_t size = (size_t)area * sizeof(int32_t);
    *bfs = (Bfs){
        .grid = grid,
        .tile = grid_tile(grid, sources[0]),
        .distances = {grid->rows, grid->columns, malloc(size)},
        .queue = malloc(size),
    };
    if (bfs->distances.moves == NULL || bfs->queue == NULL) {
        bfs_free(bfs);
        return false;
    }
    for (int32_t i = 0; i < area; i++) {
        bfs->distances.moves[i] = UNREACHED;
    }
    for (int32_t i = 0; i < source_count; i++) {
        discover(bfs, sources[i], 0);
    }
    return true;
}

bool bfs_step(Bfs *bfs, BfsStep *step)
{
    if (bfs->head == bfs->tail) {
        return false;
    }
    const int32_t index = bfs->queue[bfs->head++];
    BfsStep visit = {grid_cell(bfs->grid, index), bfs->distances.moves[index], 0};
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        visit.found += discover(bfs, cell_step(visit.cell, direction), visit.distance + 1);
    }
    *step = visit;
    return true;
}

bool bfs_begin_in_maze(Bfs *bfs, const Maze *maze)
{
    return bfs_begin(bfs, &maze->grid, &maze->start, 1);
}

SearchStep bfs_step_in_maze(Bfs *bfs, const Maze *maze)
{
    if (bfs->head == bfs->tail) {
        return (SearchStep){.kind = SEARCH_FAILED, .square = NO_CELL};
    }
    const Cell square = grid_cell(bfs->grid, bfs->queue[bfs->head++]);
    if (maze_is_goal(maze, square)) {
        return (SearchStep){.kind = SEARCH_ARRIVED, .square = square};
    }
    const int32_t distance = distances_at(&bfs->distances, square);
    SearchStep step = {.kind = SEARCH_VISITED, .square = square};
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (discover(bfs, maze_move(maze, square, direction), distance + maze_stride(maze))) {
            /* In line art this is the door, which the way back must cross. */
            bfs->distances.moves[grid_index(bfs->grid, cell_step(square, direction))] = distance + 1;
            step.added++;
        }
    }
    return step;
}

void bfs_free(Bfs *bfs)
{
    distances_free(&bfs->distances);
    free(bfs->queue);
    *bfs = (Bfs){0};
}

bool distances_measure(Distances *distances, const Grid *grid, const Cell *sources, int32_t source_count)
{
    *distances = (Distances){0};
    Bfs bfs;
    if (!bfs_begin(&bfs, grid, sources, source_count)) {
        return false;
    }
    BfsStep step;
    while (bfs_step(&bfs, &step)) {
    }
    *distances = bfs.distances;
    free(bfs.queue);
    return true;
}

void distances_free(Distances *distances)
{
    free(distances->moves);
    *distances = (Distances){0};
}

Cell distances_nearer(const Distances *distances, Cell cell)
{
    const int32_t here = distances_at(distances, cell);
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Cell neighbour = cell_step(cell, direction);
        if (distances_at(distances, neighbour) == here - 1) {
            return neighbour;
        }
    }
    return cell;
}

bool distances_walk(const Distances *distances, Cell cell, CellList *path)
{
    for (int32_t left = distances_at(distances, cell); left >= 0; left--) {
        if (!cell_list_push(path, cell)) {
            cell_list_free(path);
            return false;
        }
        cell = distances_nearer(distances, cell);
    }
    return true;
}
