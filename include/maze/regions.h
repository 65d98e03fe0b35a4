/* Regions: cells of one tile that hang together, found by union-find in one scan of the grid. */
#ifndef MAZEBOUND_MAZE_REGIONS_H
#define MAZEBOUND_MAZE_REGIONS_H

#include "maze/grid.h"
#include "maze/union_find.h"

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

#endif
