/* Sets of cells in a patch of 8 by 8, one bit a cell in reading order, so that one shift moves them all. */
#ifndef MAZEBOUND_MAZE_SEARCH_PATCH_H
#define MAZEBOUND_MAZE_SEARCH_PATCH_H
#include "base/array.h"
#include "maze/cell.h"

enum { PATCH_SIDE = 8, PATCH_LAST = PATCH_SIDE - 1 };

typedef uint64_t CellBits;

/* The cell's bit in whichever patch holds it. */
static inline CellBits patch_bit(Cell cell)
{
    return (CellBits)1 << (cell.row % PATCH_SIDE * PATCH_SIDE + cell.column % PATCH_SIDE);
}

/* The first `count` rows: none for a count below 1, all for one above 7. */
static inline CellBits patch_first_rows(int32_t count)
{
    return count >= PATCH_SIDE ? UINT64_MAX : ((CellBits)1 << (max_int(count, 0) * PATCH_SIDE)) - 1;
}

/* Likewise for columns. */
static inline CellBits patch_first_columns(int32_t count)
{
    const CellBits first_of_each_row = UINT64_MAX / UINT8_MAX;
    return first_of_each_row * ((1U << clamp_int(count, 0, PATCH_SIDE)) - 1);
}

/* Where the cells stand after one move, leaving out those that it takes out of the patch. */
static inline CellBits patch_move(CellBits cells, Direction direction)
{
    switch (direction) {
    case DIRECTION_LEFT:
        return cells >> 1 & patch_first_columns(PATCH_LAST);
    case DIRECTION_UP:
        return cells >> PATCH_SIDE;
    case DIRECTION_RIGHT:
        return cells << 1 & ~patch_first_columns(1);
    default:
        return cells << PATCH_SIDE;
    }
}

/* Where those that were left out stand in the next patch. */
static inline CellBits patch_cross(CellBits cells, Direction direction)
{
    switch (direction) {
    case DIRECTION_LEFT:
        return (cells & patch_first_columns(1)) << PATCH_LAST;
    case DIRECTION_UP:
        return cells << (PATCH_LAST * PATCH_SIDE);
    case DIRECTION_RIGHT:
        return cells >> PATCH_LAST & patch_first_columns(1);
    default:
        return cells >> (PATCH_LAST * PATCH_SIDE);
    }
}

#endif
