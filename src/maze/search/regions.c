/* Read the grid like a page, and join each cell to the like neighbours that have been read already. Every
 * pair of neighbours is seen once, from the later of the two, so at the end the sets are exactly the regions.
 * The two arms of a U begin as separate sets and merge at the bend, which is why plain labels would not do
 * and union-find is needed. A cell makes at most four joins, so the time is very nearly linear. A second pass
 * turns roots into numbers from 0. */
#include "maze/bfs.h"

#include "base/array.h"

/* The neighbours that the scan has passed: those across an edge first, then those across a corner. */
static const Cell PASSED[] = {{0, -1}, {-1, 0}, {-1, -1}, {-1, 1}};
enum { PASSED_BY_EDGE = 2 };

bool region_scan_begin(RegionScan *scan, const Grid *grid, RegionKind kind)
{
    *scan = (RegionScan){.grid = grid, .kind = kind};
    return union_find_create(&scan->sets, grid_area(grid));
}

void region_scan_free(RegionScan *scan)
{
    union_find_free(&scan->sets);
}

static bool takes_part(const RegionScan *scan, int32_t index)
{
    return scan->kind == REGIONS_OF_EVERY_TILE || scan->grid->tiles[index] == TILE_FLOOR;
}

static int32_t join_passed_neighbours(RegionScan *scan, Cell cell)
{
    const Grid *grid = scan->grid;
    const int32_t count = scan->kind == REGIONS_OF_FLOOR_BY_CORNERS ? COUNT_OF(PASSED) : PASSED_BY_EDGE;
    int32_t joins = 0;
    for (int32_t i = 0; i < count; i++) {
        const Cell other = {cell.row + PASSED[i].row, cell.column + PASSED[i].column};
        if (grid_contains(grid, other) && grid_tile(grid, other) == grid_tile(grid, cell)) {
            joins += union_find_join(&scan->sets, grid_index(grid, other), grid_index(grid, cell));
        }
    }
    return joins;
}

bool region_scan_step(RegionScan *scan, RegionStep *step)
{
    while (scan->next.row < scan->grid->rows) {
        const Cell cell = scan->next;
        const bool ends_row = cell.column + 1 == scan->grid->columns;
        scan->next = ends_row ? (Cell){cell.row + 1, 0} : (Cell){cell.row, cell.column + 1};
        if (takes_part(scan, grid_index(scan->grid, cell))) {
            *step = (RegionStep){cell, join_passed_neighbours(scan, cell)};
            /* The cell is one new set, and each join makes two sets one. */
            scan->region_count += 1 - step->joins;
            return true;
        }
    }
    return false;
}

RegionStep region_scan_add(RegionScan *scan, Cell cell)
{
    const Grid *grid = scan->grid;
    RegionStep step = {cell, 0};
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Cell other = cell_step(cell, direction);
        if (grid_is_floor(grid, other)) {
            step.joins += union_find_join(&scan->sets, grid_index(grid, other), grid_index(grid, cell));
        }
    }
    scan->region_count += 1 - step.joins;
    return step;
}

/* A set's number is kept at its root, which may lie ahead of the cell that first asks for it. */
static void number_regions(Regions *regions, RegionScan *scan)
{
    const int32_t area = grid_area(scan->grid);
    for (int32_t i = 0; i < area; i++) {
        regions->numbers[i] = NO_REGION;
    }
    for (int32_t i = 0; i < area; i++) {
        if (!takes_part(scan, i)) {
            continue;
        }
        const int32_t root = union_find_root(&scan->sets, i);
        if (regions->numbers[root] == NO_REGION) {
            regions->sizes[regions->count] = union_find_size(&scan->sets, root);
            regions->numbers[root] = regions->count++;
        }
        regions->numbers[i] = regions->numbers[root];
    }
}

bool regions_find(Regions *regions, const Grid *grid, RegionKind kind)
{
    *regions = (Regions){.columns = grid->columns};
    RegionScan scan;
    if (!region_scan_begin(&scan, grid, kind)) {
        return false;
    }
    RegionStep step;
    while (region_scan_step(&scan, &step)) {
    }
    regions->numbers = array_new(grid_area(grid), sizeof *regions->numbers);
    regions->sizes = array_new(scan.region_count, sizeof *regions->sizes);
    const bool allocated = regions->numbers != NULL && regions->sizes != NULL;
    if (allocated) {
        number_regions(regions, &scan);
    } else {
        regions_free(regions);
    }
    region_scan_free(&scan);
    return allocated;
}

void regions_free(Regions *regions)
{
    free(regions->numbers);
    free(regions->sizes);
    *regions = (Regions){0};
}
