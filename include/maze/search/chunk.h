/* Sets of cells in a chunk of 8 by 8, one bit a cell in reading order, so that one shift moves them all. */
#ifndef MAZEBOUND_MAZE_SEARCH_CHUNK_H
#define MAZEBOUND_MAZE_SEARCH_CHUNK_H
#include "base/array.h"
#include "maze/cell.h"

enum { CHUNK_SIDE = 8, CHUNK_LAST = CHUNK_SIDE - 1 };

typedef uint64_t CellBits;

/* The cell's bit in whichever chunk holds it. */
static inline CellBits chunk_bit(Cell cell)
{
    return (CellBits)1 << (cell.row % CHUNK_SIDE * CHUNK_SIDE + cell.column % CHUNK_SIDE);
}

/* Adds up neighbouring bits, then pairs, then fours, and last, by one product, the eight rows. */
static inline int32_t chunk_count(CellBits cells)
{
    cells -= cells >> 1 & 0x5555555555555555;
    cells = (cells & 0x3333333333333333) + (cells >> 2 & 0x3333333333333333);
    cells = (cells + (cells >> 4)) & 0x0F0F0F0F0F0F0F0F;
    return (int32_t)(cells * (UINT64_MAX / UINT8_MAX) >> (CHUNK_LAST * CHUNK_SIDE));
}

/* The first `count` rows: none for a count below 1, all for one above 7. */
static inline CellBits chunk_first_rows(int32_t count)
{
    return count >= CHUNK_SIDE ? UINT64_MAX : ((CellBits)1 << (max_int(count, 0) * CHUNK_SIDE)) - 1;
}

/* Likewise for columns. */
static inline CellBits chunk_first_columns(int32_t count)
{
    const CellBits first_of_each_row = UINT64_MAX / UINT8_MAX;
    return first_of_each_row * ((1U << clamp_int(count, 0, CHUNK_SIDE)) - 1);
}

/* Where the cells stand after one move, leaving out those that it takes out of the chunk. */
static inline CellBits chunk_move(CellBits cells, Direction direction)
{
    switch (direction) {
    case DIRECTION_LEFT:
        return cells >> 1 & chunk_first_columns(CHUNK_LAST);
    case DIRECTION_UP:
        return cells >> CHUNK_SIDE;
    case DIRECTION_RIGHT:
        return cells << 1 & ~chunk_first_columns(1);
    default:
        return cells << CHUNK_SIDE;
    }
}

/* Where those that were left out stand in the next chunk. */
static inline CellBits chunk_cross(CellBits cells, Direction direction)
{
    switch (direction) {
    case DIRECTION_LEFT:
        return (cells & chunk_first_columns(1)) << CHUNK_LAST;
    case DIRECTION_UP:
        return cells << (CHUNK_LAST * CHUNK_SIDE);
    case DIRECTION_RIGHT:
        return cells >> CHUNK_LAST & chunk_first_columns(1);
    default:
        return cells >> (CHUNK_LAST * CHUNK_SIDE);
    }
}

#endif
