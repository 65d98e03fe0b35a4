/* A rectangle of tiles, stored row after row. A grid owns its tiles. */
#ifndef MAZEBOUND_MAZE_GRID_H
#define MAZEBOUND_MAZE_GRID_H

#include "base/random.h"
#include "maze/cell.h"

enum { GRID_MAX_SIDE = 4096 };

/* Only floor can be walked on. TILE_VOID is Descent's yellow cell. */
typedef enum { TILE_FLOOR, TILE_WALL, TILE_VOID } Tile;

typedef struct {
    int32_t rows;
    int32_t columns;
    uint8_t *tiles;
} Grid;

/* Each side must be 1 to GRID_MAX_SIDE. These two are false when memory runs out. */
bool grid_create(Grid *grid, int32_t rows, int32_t columns, Tile fill);
bool grid_copy(Grid *copy, const Grid *grid);
void grid_free(Grid *grid);

/* Makes each cell a wall with the given chance in thousandths, and floor otherwise. */
void grid_scatter_walls(Grid *grid, int32_t permille, Random *random);

Cell grid_random_cell(const Grid *grid, Random *random);

/* The grid must hold such a tile, and should hold many: this draws until it meets one. */
Cell grid_random_cell_of(const Grid *grid, Tile tile, Random *random);

static inline int32_t grid_area(const Grid *grid)
{
    return grid->rows * grid->columns;
}

static inline bool grid_contains(const Grid *grid, Cell cell)
{
    return cell.row >= 0 && cell.row < grid->rows && cell.column >= 0 && cell.column < grid->columns;
}

static inline int32_t grid_index(const Grid *grid, Cell cell)
{
    return cell.row * grid->columns + cell.column;
}

static inline Cell grid_cell(const Grid *grid, int32_t index)
{
    return (Cell){index / grid->columns, index % grid->columns};
}

/* The cell must lie on the grid. */
static inline Tile grid_tile(const Grid *grid, Cell cell)
{
    return (Tile)grid->tiles[grid_index(grid, cell)];
}

static inline void grid_set(Grid *grid, Cell cell, Tile tile)
{
    grid->tiles[grid_index(grid, cell)] = (uint8_t)tile;
}

/* Any cell may be asked about: what lies off the grid is not floor. */
static inline bool grid_is_floor(const Grid *grid, Cell cell)
{
    return grid_contains(grid, cell) && grid_tile(grid, cell) == TILE_FLOOR;
}

#endif
