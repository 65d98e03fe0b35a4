/* Breadth-first search. It spreads over cells of the tile that it starts on, so from floor it measures
 * walking distances, and from any cell it is a flood fill. */
#ifndef MAZEBOUND_MAZE_BFS_H
#define MAZEBOUND_MAZE_BFS_H

#include "maze/trail.h"

/* Larger than any distance, and small enough that a few can be added. */
enum { UNREACHED = INT32_MAX / 8 };

/* Moves from the nearest source to each cell. */
typedef struct {
    int32_t rows;
    int32_t columns;
    int32_t *moves;
} Distances;

/* The search, one cell a step. It borrows the grid. */
typedef struct {
    const Grid *grid;
    Tile tile;
    Distances distances;
    int32_t *queue; /* grid indices; those before `head` have been visited */
    int32_t head;
    int32_t tail;
} Bfs;

typedef struct {
    Cell cell;
    int32_t distance;
    int32_t found; /* neighbours that joined the queue: its last entries */
} BfsStep;

/* Needs at least one source, all on the grid and on the same tile. False when memory runs out. */
bool bfs_begin(Bfs *bfs, const Grid *grid, const Cell *sources, int32_t source_count);

/* Visits the cell at the head of the queue. False when the queue is empty. */
bool bfs_step(Bfs *bfs, BfsStep *step);
void bfs_free(Bfs *bfs);

/* The same search from a maze's start, one place a step, which stops at a goal. In line art only rooms join
 * the queue, though distances are still in squares. */
bool bfs_begin_in_maze(Bfs *bfs, const Maze *maze);
SearchStep bfs_step_in_maze(Bfs *bfs, const Maze *maze);

/* Runs a whole search and keeps its distances. False when memory runs out. */
bool distances_measure(Distances *distances, const Grid *grid, const Cell *sources, int32_t source_count);
void distances_free(Distances *distances);

/* UNREACHED also for a cell off the grid. */
static inline int32_t distances_at(const Distances *distances, Cell cell)
{
    const bool inside = cell_exists(cell) && cell.row < distances->rows && cell.column < distances->columns;
    return inside ? distances->moves[cell.row * distances->columns + cell.column] : UNREACHED;
}

/* The neighbour that is one move nearer to a source, or `cell` itself if none is. */
Cell distances_nearer(const Distances *distances, Cell cell);

/* Adds a shortest way from a reached cell to a source, both included. When memory runs out it frees the path.
 */
bool distances_walk(const Distances *distances, Cell cell, CellList *path);

#endif
