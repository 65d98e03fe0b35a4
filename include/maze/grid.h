/* Cells, and the grids that they lie on. */
#ifndef MAZEBOUND_MAZE_GRID_H
#define MAZEBOUND_MAZE_GRID_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "base/random.h"

/* cell.c: Positions, the four directions, and lists of positions. */

/* Counted from (0, 0) at the top left. */
typedef struct {
    int32_t row;
    int32_t column;
} Cell;

/* Lies on no grid. */
#define NO_CELL ((Cell){-1, -1})

/* Searches try neighbours in this order. */
typedef enum { DIRECTION_LEFT, DIRECTION_UP, DIRECTION_RIGHT, DIRECTION_DOWN, DIRECTION_COUNT } Direction;

/* Turns (row, column) into (x, y), and back. */
static inline Cell cell_swapped_if(Cell cell, bool swapped)
{
    return swapped ? (Cell){cell.column, cell.row} : cell;
}

static inline bool cell_equal(Cell a, Cell b)
{
    return a.row == b.row && a.column == b.column;
}

static inline bool cell_exists(Cell cell)
{
    return cell.row >= 0 && cell.column >= 0;
}

static inline Cell cell_step(Cell cell, Direction direction)
{
    return (Cell){cell.row + (direction == DIRECTION_DOWN) - (direction == DIRECTION_UP),
                  cell.column + (direction == DIRECTION_RIGHT) - (direction == DIRECTION_LEFT)};
}

/* Rows plus columns between two cells. */
static inline int32_t cell_distance(Cell a, Cell b)
{
    return abs(a.row - b.row) + abs(a.column - b.column);
}

/* The rows or the columns between them, whichever are more. */
static inline int32_t cell_range(Cell a, Cell b)
{
    const int32_t rows = abs(a.row - b.row);
    const int32_t columns = abs(a.column - b.column);
    return rows > columns ? rows : columns;
}

static inline Direction direction_opposite(Direction direction)
{
    return (Direction)((direction + 2) % DIRECTION_COUNT);
}

/* The way from one cell to another in the same row or column. */
Direction direction_between(Cell from, Cell to);

/* Where `cell` stands among `count` cells, or -1. */
int32_t cells_find(const Cell *cells, int32_t count, Cell cell);

/* A growing list. All zeroes is the empty list. */
typedef struct {
    Cell *cells;
    int32_t count;
    int32_t capacity;
} CellList;

/* Both are false when memory runs out. The cells added until then stay. */
bool cell_list_push(CellList *list, Cell cell);
bool cell_list_append(CellList *list, const CellList *more);
void cell_list_reverse(CellList *list);
void cell_list_free(CellList *list);

/* grid.c: A rectangle of tiles, stored row after row. A grid owns its tiles. */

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
