/* Breadth-first search, and what else tells how the cells of a grid are joined. */
#ifndef MAZEBOUND_MAZE_BFS_H
#define MAZEBOUND_MAZE_BFS_H

#include "base/failure.h"
#include "maze/grid.h"
#include "maze/maze.h"
#include "maze/union_find.h"

/* trail.c: What depth-first and best-first search remember of each place in a maze: whether they have visited
 * it, and the way by which they came. */

enum { LENGTH_BITS = 28 }; /* enough for the largest maze at the highest cost */

/* Packed into four bytes, since the Lab keeps copies for stepping back. */
typedef struct {
    unsigned length
        : LENGTH_BITS;    /* 1 for the start, plus what each move here counted for; 0 if no way is known */
    unsigned came_by : 2; /* the Direction of its last move */
    unsigned visited : 1;
    unsigned is_goal : 1;
} Footprint;

typedef struct {
    const Maze *maze;
    Footprint *footprints; /* by grid index */
} Trail;

typedef enum {
    SEARCH_VISITED, /* took a place, and looked at its neighbours */
    SEARCH_SKIPPED, /* took one that it had visited already */
    SEARCH_ARRIVED, /* took a goal, which ends the search */
    SEARCH_FAILED,  /* had none left to take */
} SearchStepKind;

typedef struct {
    SearchStepKind kind;
    Cell square;     /* the one taken */
    int32_t added;   /* neighbours that joined the structure */
    int32_t lowered; /* A*: waiting neighbours to which it found a shorter way */
} SearchStep;

/* Knows only the way to the start. The maze must outlive it. False when memory runs out. */
bool trail_create(Trail *trail, const Maze *maze);
void trail_free(Trail *trail);

static inline Footprint *footprint_at(const Trail *trail, Cell square)
{
    return &trail->footprints[grid_index(&trail->maze->grid, square)];
}

/* Notes that the way to `to` is that to its neighbour `from`, and a move that counts for `cost`. */
void trail_extend(Trail *trail, Cell from, Cell to, int32_t cost);

/* Adds the squares from one that has a way back to the start. False when memory runs out. */
bool trail_walk(const Trail *trail, Cell square, CellList *path);

/* bfs.c: Breadth-first search. It spreads over cells of the tile that it starts on, so from floor it measures
 * walking distances, and from any cell it is a flood fill. */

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

/* ends.c: A start and a goal for a maze whose file names neither, or only one. */

/* Puts a missing end as far as possible from the other, so a path always joins them; with both missing they
 * go far apart in the largest region. Ends that the maze has are kept, whether or not a path joins them.
 * Fails if there is no floor to start on. */
bool maze_choose_missing_ends(Maze *maze, Failure *failure);

/* regions.c: Regions: cells of one tile that hang together, found by union-find in one scan of the grid. */

typedef enum {
    REGIONS_OF_FLOOR,            /* joined by edges: where a player can walk */
    REGIONS_OF_FLOOR_BY_CORNERS, /* joined by edges or corners: where a roaming zombie can */
    REGIONS_OF_EVERY_TILE,       /* walls form regions too: the two colours of level 2 */
} RegionKind;

/* The scan, one cell a step. It borrows the grid. */
typedef struct {
    const Grid *grid;
    RegionKind kind;
    UnionFind sets; /* of grid indices */
    Cell next;
    int32_t region_count; /* among the cells scanned so far */
} RegionScan;

typedef struct {
    Cell cell;
    int32_t joins; /* how many separate regions the cell met: 0 founds a new one, 2 merges two */
} RegionStep;

/* False when memory runs out. */
bool region_scan_begin(RegionScan *scan, const Grid *grid, RegionKind kind);

/* Joins the next cell to its neighbours above and to the left. False when no cell is left. */
bool region_scan_step(RegionScan *scan, RegionStep *step);

/* After the last step of a scan of REGIONS_OF_FLOOR: joins a cell that has since become floor to all four of
 * its neighbours. */
RegionStep region_scan_add(RegionScan *scan, Cell cell);
void region_scan_free(RegionScan *scan);

enum { NO_REGION = -1 };

/* The finished scan. Regions are numbered from 0 in the order in which a reader meets them. */
typedef struct {
    int32_t columns;
    int32_t count;
    int32_t *numbers; /* by grid index; NO_REGION for a cell that takes no part */
    int32_t *sizes;   /* by region */
} Regions;

/* False when memory runs out. */
bool regions_find(Regions *regions, const Grid *grid, RegionKind kind);
void regions_free(Regions *regions);

/* The cell must lie on the grid. */
static inline int32_t regions_at(const Regions *regions, Cell cell)
{
    return regions->numbers[cell.row * regions->columns + cell.column];
}

/* shortest.c: A shortest solution, by breadth-first search, in linear time. */

/* The squares from the start to the nearest goal, or none if there is no way. The maze needs a start and a
 * goal. The caller frees the path. False when memory runs out. */
bool shortest_solution(CellList *path, const Maze *maze);

#endif
