/* Inks for disjoint sets, such that neighbouring sets never share one. */
#ifndef MAZEBOUND_LAB_SET_INKS_H
#define MAZEBOUND_LAB_SET_INKS_H

#include "lab/picture.h"
#include "maze/union_find.h"

/* Sets whose items are the cells of a grid. */
typedef struct {
    const UnionFind *sets;
    int32_t rows;
    int32_t columns;
    /* Cells that take part are TILE_FLOOR here, and sets are neighbours even across one cell or corner that
     * does not. If NULL, all take part, as the rooms of a maze do, and neighbours share an edge. */
    const uint8_t *tiles;
} SetMap;

/* On a map of more cells, each is a pixel or two, and minding the neighbours would take longer than a frame.
 */
enum { MOST_MINDED_CELLS = 1 << 15 };

/* The Ink of each cell that takes part, by grid index, to be freed by the caller. A set has the ink_of_set of
 * its root unless a neighbour is in the way. NULL when memory runs out. */
uint8_t *set_inks_choose(const SetMap *map);

#endif
