#include "maze/grid.h"

#include <string.h>

bool grid_create(Grid *grid, int32_t rows, int32_t columns, Tile fill)
{
    const size_t area = (size_t)rows * (size_t)columns;
    *grid = (Grid){rows, columns, malloc(area)};
    if (grid->tiles == NULL) {
        return false;
    }
    memset(grid->tiles, (int)fill, area);
    return true;
}

bool grid_copy(Grid *copy, const Grid *grid)
{
    if (!grid_create(copy, grid->rows, grid->columns, TILE_FLOOR)) {
        return false;
    }
    memcpy(copy->tiles, grid->tiles, (size_t)grid_area(grid));
    return true;
}

void grid_free(Grid *grid)
{
    free(grid->tiles);
    *grid = (Grid){0};
}

void grid_scatter_walls(Grid *grid, int32_t permille, Random *random)
{
    for (int32_t i = 0; i < grid_area(grid); i++) {
        grid->tiles[i] = random_chance(random, permille) ? TILE_WALL : TILE_FLOOR;
    }
}

Cell grid_random_cell(const Grid *grid, Random *random)
{
    return grid_cell(grid, random_below(random, grid_area(grid)));
}

Cell grid_random_cell_of(const Grid *grid, Tile tile, Random *random)
{
    Cell cell = grid_random_cell(grid, random);
    while (grid_tile(grid, cell) != tile) {
        cell = grid_random_cell(grid, random);
    }
    return cell;
}
