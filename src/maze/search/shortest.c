#include "maze/shortest.h"

#include "maze/bfs.h"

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
    const bool good = !reached || distances_walk(&bfs.distances, maze->start, path);
    bfs_free(&bfs);
    return good;
}
