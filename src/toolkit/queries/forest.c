/* In a tree the only way between two cells goes up to their lowest common ancestor and down again, so its
 * length follows from three depths. To find the ancestor's, number the cells in the order in which a
 * depth-first tour first meets them. After the earlier of the two cells, and up to the later, the tour stays
 * below their ancestor, and it meets at least one of the ancestor's children. So the least depth among those
 * numbers is the ancestor's plus one. The tour takes linear time, and needs no stack, since each peeled cell
 * points at its parent. A question then only reads a stretch of one array, in order, which is tens of times
 * as fast as a search through the same cells. */
#include "toolkit/queries/study.h"

#include "base/array.h"

/* Bit d is set when the neighbour in direction d hangs from the cell. */
static inline uint32_t children_of(const Grid *marks, Cell cell)
{
    const uint8_t *mark = &marks->tiles[grid_index(marks, cell)];
    const uint32_t left = cell.column > 0 && mark[-1] == DIRECTION_RIGHT;
    const uint32_t up = cell.row > 0 && mark[-marks->columns] == DIRECTION_DOWN;
    const uint32_t right = cell.column + 1 < marks->columns && mark[1] == DIRECTION_LEFT;
    const uint32_t down = cell.row + 1 < marks->rows && mark[marks->columns] == DIRECTION_UP;
    return left << DIRECTION_LEFT | up << DIRECTION_UP | right << DIRECTION_RIGHT | down << DIRECTION_DOWN;
}

static void tour(Forest *forest, Cell top)
{
    const Grid *marks = &forest->peel->marks;
    Cell cell = top;
    for (int32_t depth = 0;; depth++) {
        forest->numbers[grid_index(marks, cell)] = forest->cell_count;
        forest->depths[forest->cell_count++] = depth;
        uint32_t untoured = children_of(marks, cell);
        for (; untoured == 0; depth--) {
            if (depth == 0) {
                return;
            }
            const Direction up = (Direction)peel_mark(forest->peel, cell);
            cell = cell_step(cell, up);
            /* Children are toured in the order of their directions, so only the later ones are left. */
            untoured = children_of(marks, cell) & UINT32_MAX << (direction_opposite(up) + 1);
        }
        cell = cell_step(cell, exits_first(untoured));
    }
}

static bool add_tree(Forest *forest, Cell top)
{
    Tree *trees = array_reserve(forest->trees, &forest->tree_capacity, forest->tree_count + 1, sizeof *trees);
    if (trees == NULL) {
        return false;
    }
    forest->trees = trees;
    const int32_t first = forest->cell_count;
    tour(forest, top);
    trees[forest->tree_count++] =
        (Tree){{first, forest->cell_count - first}, grid_index(&forest->peel->marks, top)};
    return true;
}

/* Adds the trees that hang from a standing cell, or the one whose root the cell is. */
static bool add_trees_at(Forest *forest, Cell cell)
{
    const uint8_t mark = peel_mark(forest->peel, cell);
    if (mark != PEEL_STANDING) {
        return mark != PEEL_ROOT || add_tree(forest, cell);
    }
    for (uint32_t tops = children_of(&forest->peel->marks, cell); tops != 0; tops &= tops - 1) {
        if (!add_tree(forest, cell_step(cell, exits_first(tops)))) {
            return false;
        }
    }
    return true;
}

bool forest_create(Forest *forest, const Peel *peel, int32_t *numbers)
{
    const Grid *marks = &peel->marks;
    int32_t peeled = 0;
    for (int32_t i = 0; i < grid_area(marks); i++) {
        peeled += marks->tiles[i] <= PEEL_ROOT;
    }
    *forest = (Forest){.peel = peel, .depths = array_new(peeled, sizeof *forest->depths)};
    forest->numbers = numbers;
    if (forest->depths == NULL) {
        return false;
    }
    for (Cell cell = {0, 0}; forest->cell_count < peeled; cell.row++) {
        for (cell.column = 0; cell.column < marks->columns; cell.column++) {
            if (!add_trees_at(forest, cell)) {
                return false;
            }
        }
    }
    return true;
}

void forest_free(Forest *forest)
{
    free(forest->depths);
    free(forest->trees);
    *forest = (Forest){0};
}

static int32_t number_of(const Forest *forest, Cell cell)
{
    return forest->numbers[grid_index(&forest->peel->marks, cell)];
}

Climb forest_climb(const Forest *forest, Cell cell)
{
    if (peel_mark(forest->peel, cell) == PEEL_STANDING) {
        return (Climb){NULL, cell, 0};
    }
    const int32_t number = number_of(forest, cell);
    const Tree *tree = run_find(number, forest->trees, forest->tree_count, sizeof *tree);
    const Cell top = grid_cell(&forest->peel->marks, tree->top);
    const uint8_t mark = peel_mark(forest->peel, top);
    return (Climb){tree, mark == PEEL_ROOT ? NO_CELL : cell_step(top, (Direction)mark),
                   forest->depths[number] + 1};
}

int32_t forest_moves(const Forest *forest, Cell from, Cell to)
{
    const int32_t earlier = min_int(number_of(forest, from), number_of(forest, to));
    const int32_t later = max_int(number_of(forest, from), number_of(forest, to));
    int32_t ancestor_depth = forest->depths[earlier];
    for (int32_t number = earlier + 1; number <= later; number++) {
        ancestor_depth = min_int(ancestor_depth, forest->depths[number] - 1);
    }
    return forest->depths[earlier] + forest->depths[later] - 2 * ancestor_depth;
}
