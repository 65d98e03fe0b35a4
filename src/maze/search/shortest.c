/* Search breadth first from all the goals at once, and stop at the start. Its distance is then that to the
 * nearest goal, and every nearer square has its distance already, so walking downhill from the start gives a
 * shortest solution, in walking order and with nothing to reverse. */
#include "maze/bfs.h"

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
