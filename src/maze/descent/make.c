/* Left to chance, small mazes would often have a path and large ones never. So the answer is drawn first:
 * every maze gets a path, and one in three then has it cut, which leaves nothing to tell the kinds apart but
 * looking for the way. */
#include "base/array.h"
#include "maze/descent.h"

enum { GREEN_PERMILLE = 480, RED_PERMILLE = 600, LARGEST_IN_SET = 9 };

static Tile closed_tile(Random *random)
{
    return random_chance(random, RED_PERMILLE) ? TILE_WALL : TILE_VOID;
}

static bool make_with_path(Descent *descent, int32_t size, Random *random)
{
    Grid *grid = &descent->grid;
    if (!grid_create(grid, size, size, TILE_FLOOR)) {
        return false;
    }
    for (int32_t i = 0; i < grid_area(grid); i++) {
        grid->tiles[i] = (uint8_t)(random_chance(random, GREEN_PERMILLE) ? TILE_FLOOR : closed_tile(random));
    }
    Cell cell = {0, random_below(random, size)};
    descent->source = cell;
    grid_set(grid, cell, TILE_FLOOR);
    while (cell.row < size - 1) {
        cell = (Cell){cell.row + 1, random_between(random, max_int(cell.column - 1, 0),
                                                   min_int(cell.column + 1, size - 1))};
        grid_set(grid, cell, TILE_FLOOR);
    }
    descent->destination = cell;
    return true;
}

/* Closes the reached cells of the narrowest row, low enough that the walk down to it is worth making. */
static bool cut_path(Descent *descent, Random *random)
{
    DescentSearch search;
    if (!descent_search_begin(&search, descent)) {
        return false;
    }
    const int32_t size = descent->grid.rows;
    int32_t row = size / 2;
    int32_t narrowest = INT32_MAX;
    while (descent_search_step(&search)) {
        if (search.row >= size / 2 && search.row < size - 1 && search.row_count <= narrowest) {
            row = search.row;
            narrowest = search.row_count;
        }
    }
    for (Cell cell = {row, 0}; cell.column < size; cell.column++) {
        if (descent_is_reached(&search, cell)) {
            grid_set(&descent->grid, cell, closed_tile(random));
        }
    }
    descent_search_free(&search);
    return true;
}

bool descent_make_single(Descent *descent, int32_t size, uint64_t seed)
{
    Random random = {random_mix(random_mix(seed, 0), (uint64_t)size)};
    const bool keeps_path = random_below(&random, 3) != 0;
    if (!make_with_path(descent, size, &random) || (!keeps_path && !cut_path(descent, &random))) {
        grid_free(&descent->grid);
        return false;
    }
    return true;
}

bool descent_make_for_set(Descent *descent, int32_t number, uint64_t seed)
{
    Random random = {random_mix(seed, (uint64_t)number + 1)};
    const int32_t size = random_between(&random, DESCENT_MIN_SIZE, LARGEST_IN_SET);
    return make_with_path(descent, size, &random);
}
