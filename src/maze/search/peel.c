/* A path that passes through a cell needs two neighbours there, so a dead end can go without harming any path
 * between other cells. Taking it away can make only one new dead end: the neighbour that it hung from. So no
 * queue is needed. Scan in reading order, and after each peeling follow that neighbour for as long as cells
 * keep going. A cell is looked at again whenever it loses a neighbour, so none is missed, even behind the
 * scan. Every look is a step of the scan or follows a peeling, which makes at most two for each cell. */
#include "maze/backtrack.h"

#include "base/array.h"

bool peel_begin(Peel *peel, const Grid *grid, const CellList *keep)
{
    *peel = (Peel){.marks = {grid->rows, grid->columns, array_new(grid_area(grid), sizeof(uint8_t))},
                   .grid = grid,
                   .keep = keep,
                   .lead = NO_CELL};
    return peel->marks.tiles != NULL;
}

static void mark_next_row(Peel *peel)
{
    const int32_t columns = peel->marks.columns;
    const int32_t first = peel->marked_rows++ * columns;
    const uint8_t *tiles = &peel->grid->tiles[first];
    uint8_t *marks = &peel->marks.tiles[first];
    for (int32_t i = 0; i < columns; i++) {
        marks[i] = tiles[i] == TILE_FLOOR ? PEEL_STANDING : PEEL_WALL;
    }
    if (peel->marked_rows == peel->marks.rows && peel->keep != NULL) {
        for (int32_t i = 0; i < peel->keep->count; i++) {
            peel->marks.tiles[grid_index(&peel->marks, peel->keep->cells[i])] = PEEL_KEPT;
        }
    }
}

/* Peels the cell if it is a dead end. Returns the one cell that this may have made a dead end, or NO_CELL. */
static Cell peel_cell(Peel *peel, Cell cell)
{
    if (peel_mark(peel, cell) != PEEL_STANDING) {
        return NO_CELL;
    }
    const uint32_t exits = peel_exits(peel, cell);
    if (exits_several(exits)) {
        return NO_CELL;
    }
    const int32_t index = grid_index(&peel->marks, cell);
    peel->marks.tiles[index] = exits == 0 ? PEEL_ROOT : (uint8_t)exits_first(exits);
    return exits == 0 ? NO_CELL : cell_step(cell, exits_first(exits));
}

bool peel_step(Peel *peel, int32_t effort)
{
    for (; effort > 0 && peel->marked_rows < peel->marks.rows; effort -= peel->marks.columns) {
        mark_next_row(peel);
    }
    for (; effort > 0; effort--) {
        Cell cell = peel->lead;
        if (!cell_exists(cell)) {
            if (peel->scan.row == peel->marks.rows) {
                return false;
            }
            cell = peel->scan;
            if (++peel->scan.column == peel->marks.columns) {
                peel->scan = (Cell){cell.row + 1, 0};
            }
        }
        peel->lead = peel_cell(peel, cell);
    }
    return true;
}

bool peel_grid(Peel *peel, const Grid *grid, const CellList *keep)
{
    bool working = peel_begin(peel, grid, keep);
    const bool begun = working;
    while (working) {
        working = peel_step(peel, INT32_MAX);
    }
    return begun;
}

void peel_free(Peel *peel)
{
    grid_free(&peel->marks);
    *peel = (Peel){0};
}
