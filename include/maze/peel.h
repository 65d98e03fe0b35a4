/* Peels a grid's dead ends: a floor cell with at most one standing neighbour goes, until none is left.
 *
 * What stands afterwards is the core: the loops, the kept cells and the corridors between them. No path
 * between two standing cells uses a peeled one. The peeled cells form trees, each of which hangs from one
 * standing cell, or from nothing when its whole region went. */
#ifndef MAZEBOUND_MAZE_PEEL_H
#define MAZEBOUND_MAZE_PEEL_H

#include "maze/grid.h"

/* A mark below DIRECTION_COUNT is the direction of the neighbour that the peeled cell hung from. */
typedef enum {
    PEEL_ROOT = DIRECTION_COUNT, /* peeled as the last cell of its region */
    PEEL_WALL,                   /* never was floor */
    PEEL_STANDING,
    PEEL_KEPT, /* standing, and never peeled */
} PeelMark;

typedef struct {
    Grid marks; /* a PeelMark or a Direction in place of each tile */

    const Grid *grid;
    const CellList *keep;
    int32_t marked_rows;
    Cell scan; /* the next cell to look at in reading order */
    Cell lead; /* the cell that the last peeled one hung from, which is looked at first; or NO_CELL */
} Peel;

/* `keep` lists floor cells that must stand, or is NULL. It and the grid must last until the peeling is done.
 * False when memory runs out, and then nothing is left to free. */
bool peel_begin(Peel *peel, const Grid *grid, const CellList *keep);

/* Looks at about `effort` cells. False when the peeling is done. */
bool peel_step(Peel *peel, int32_t effort);

/* Begins, and runs all the steps, in time linear in the area. */
bool peel_grid(Peel *peel, const Grid *grid, const CellList *keep);
void peel_free(Peel *peel);

/* The cell must lie on the grid. */
static inline uint8_t peel_mark(const Peel *peel, Cell cell)
{
    return peel->marks.tiles[grid_index(&peel->marks, cell)];
}

/* Bit d is set when the neighbour in direction d stands. */
static inline uint32_t peel_exits(const Peel *peel, Cell cell)
{
    const int32_t columns = peel->marks.columns;
    const uint8_t *mark = &peel->marks.tiles[grid_index(&peel->marks, cell)];
    const uint32_t left = cell.column > 0 && mark[-1] >= PEEL_STANDING;
    const uint32_t up = cell.row > 0 && mark[-columns] >= PEEL_STANDING;
    const uint32_t right = cell.column + 1 < columns && mark[1] >= PEEL_STANDING;
    const uint32_t down = cell.row + 1 < peel->marks.rows && mark[columns] >= PEEL_STANDING;
    return left << DIRECTION_LEFT | up << DIRECTION_UP | right << DIRECTION_RIGHT | down << DIRECTION_DOWN;
}

/* The first direction in a set of exits, or DIRECTION_COUNT if it is empty. */
static inline Direction exits_first(uint32_t exits)
{
    static const uint8_t FIRST[] = {DIRECTION_COUNT, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};
    return (Direction)FIRST[exits];
}

static inline bool exits_several(uint32_t exits)
{
    return (exits & (exits - 1)) != 0;
}

#endif
