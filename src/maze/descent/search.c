/* Dynamic programming over rows. Every move goes one row down, so a green cell can be reached exactly when
 * one of the three cells above it can. By induction, once a row is right the next one is, and no cell need be
 * looked at again, so there is no queue. Each cell costs three looks, although the paths themselves can be
 * exponentially many. The path is then read backwards: every reached cell but the source has a reached cell
 * above it. */
#include "base/array.h"
#include "maze/descent.h"

bool descent_search_begin(DescentSearch *search, const Descent *descent)
{
    const Grid *grid = &descent->grid;
    *search = (DescentSearch){
        grid, descent->destination, array_new(grid_area(grid), 1), descent->source, descent->source.row, 1};
    if (search->reached == NULL) {
        return false;
    }
    search->reached[grid_index(grid, descent->source)] = 1;
    return true;
}

void descent_search_free(DescentSearch *search)
{
    free(search->reached);
    *search = (DescentSearch){0};
}

bool descent_is_reached(const DescentSearch *search, Cell cell)
{
    return grid_contains(search->grid, cell) && search->reached[grid_index(search->grid, cell)] != 0;
}

/* The leftmost reached cell from which a move leads to `cell`, or NO_CELL. */
static Cell way_in(const DescentSearch *search, Cell cell)
{
    for (Cell above = {cell.row - 1, cell.column - 1}; above.column <= cell.column + 1; above.column++) {
        if (descent_is_reached(search, above)) {
            return above;
        }
    }
    return NO_CELL;
}

bool descent_search_step(DescentSearch *search)
{
    if (search->row >= search->destination.row || search->row_count == 0) {
        return false;
    }
    search->row++;
    search->row_count = 0;
    for (Cell cell = {search->row, 0}; cell.column < search->grid->columns; cell.column++) {
        if (grid_tile(search->grid, cell) == TILE_FLOOR && cell_exists(way_in(search, cell))) {
            search->reached[grid_index(search->grid, cell)] = 1;
            search->row_count++;
        }
    }
    return true;
}

bool descent_search_run(DescentSearch *search, const Descent *descent)
{
    if (!descent_search_begin(search, descent)) {
        return false;
    }
    while (descent_search_step(search)) {
    }
    return true;
}

/* Of two paths, the cells further left in each row form a path too. So one path is leftmost in every row at
 * once, and it is found from the bottom as well as from the top. */
int32_t descent_path(const DescentSearch *search, Cell *path)
{
    if (!descent_is_reached(search, search->destination)) {
        return 0;
    }
    for (Cell cell = search->destination; cell_exists(cell); cell = way_in(search, cell)) {
        path[cell.row - search->source.row] = cell;
    }
    return search->destination.row - search->source.row + 1;
}

int32_t descent_solve(const Descent *descent, Cell *path)
{
    DescentSearch search;
    if (!descent_search_run(&search, descent)) {
        return -1;
    }
    const int32_t length = descent_path(&search, path);
    descent_search_free(&search);
    return length;
}
