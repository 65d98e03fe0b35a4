#include "maze/shortest.h"

#include "maze/bfs.h"

static bool walk_downhill(CellList *path, const Distances *distances, Cell cell)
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

/* Spreading from the goals finds the nearest of them, and leaves the path in walking order. */
bool shortest_solution(CellList *path, const Maze *maze)
{
    *path = (CellList){0};
    Bfs bfs;
    if (!bfs_begin(&bfs, &maze->grid, maze->goals.cells, maze->goals.count)) {
        return false;
    }
    bool reached = false;
    BfsStep step;
    while (!reached && bfs_step(&bfs, &step)) {
        reached = cell_equal(step.cell, maze->start);
    }
    const bool good = !reached || walk_downhill(path, &bfs.distances, maze->start);
    bfs_free(&bfs);
    return good;
}
