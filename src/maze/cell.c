#include "maze/grid.h"

#include "base/array.h"

Direction direction_between(Cell from, Cell to)
{
    if (from.row == to.row) {
        return to.column < from.column ? DIRECTION_LEFT : DIRECTION_RIGHT;
    }
    return to.row < from.row ? DIRECTION_UP : DIRECTION_DOWN;
}

int32_t cells_find(const Cell *cells, int32_t count, Cell cell)
{
    for (int32_t i = 0; i < count; i++) {
        if (cell_equal(cells[i], cell)) {
            return i;
        }
    }
    return -1;
}

bool cell_list_push(CellList *list, Cell cell)
{
    Cell *cells = array_reserve(list->cells, &list->capacity, list->count + 1, sizeof *cells);
    if (cells == NULL) {
        return false;
    }
    list->cells = cells;
    list->cells[list->count++] = cell;
    return true;
}

bool cell_list_append(CellList *list, const CellList *more)
{
    for (int32_t i = 0; i < more->count; i++) {
        if (!cell_list_push(list, more->cells[i])) {
            return false;
        }
    }
    return true;
}

void cell_list_reverse(CellList *list)
{
    for (int32_t i = 0, j = list->count - 1; i < j; i++, j--) {
        const Cell cell = list->cells[i];
        list->cells[i] = list->cells[j];
        list->cells[j] = cell;
    }
}

void cell_list_free(CellList *list)
{
    free(list->cells);
    *list = (CellList){0};
}
