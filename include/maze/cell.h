/* Positions, the four directions, and lists of positions. */
#ifndef MAZEBOUND_MAZE_CELL_H
#define MAZEBOUND_MAZE_CELL_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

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
void cell_list_free(CellList *list);

#endif
