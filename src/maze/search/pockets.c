/* Hopcroft and Tarjan's search for cut vertices. A depth-first search numbers the squares as it meets them,
 * and notes for each branch the lowest number that it touches. In such a search a branch can touch only
 * itself and the squares on the way back to the start. So if it touches nothing older than the square that it
 * grew from, that square is its only door. Goals count as met before all others, so a branch that touches one
 * is never taken for a pocket. Each square is entered once and looks four ways. The stack is an array, since
 * a corridor of millions of squares would overflow the call stack. */
#include "maze/backtrack.h"

#include "base/array.h"

enum { NOT_MET, GOAL_NUMBER };

typedef struct {
    Cell cell;
    int32_t oldest; /* the lowest number that the branch from this square touches */
    Direction next;
} Branch;

typedef struct {
    Grid *grid;
    int32_t *numbers;
    int32_t last_number;
    Branch *stack;
    int32_t depth;
    int32_t capacity;
} PocketSearch;

static int32_t number_of(const PocketSearch *search, Cell cell)
{
    return search->numbers[grid_index(search->grid, cell)];
}

static bool enter(PocketSearch *search, Cell cell)
{
    Branch *stack = array_reserve(search->stack, &search->capacity, search->depth + 1, sizeof *stack);
    if (stack == NULL) {
        return false;
    }
    search->stack = stack;
    search->numbers[grid_index(search->grid, cell)] = ++search->last_number;
    stack[search->depth++] = (Branch){cell, search->last_number, DIRECTION_LEFT};
    return true;
}

/* The pocket's squares are those numbered from `first` on. It may touch its door on several sides. */
static void seal(PocketSearch *search, Cell door, int32_t first)
{
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Cell side = cell_step(door, direction);
        if (grid_is_floor(search->grid, side) && number_of(search, side) >= first) {
            grid_set(search->grid, side, TILE_WALL);
        }
    }
}

static void leave(PocketSearch *search)
{
    const Branch branch = search->stack[--search->depth];
    if (search->depth == 0) {
        return;
    }
    Branch *parent = &search->stack[search->depth - 1];
    parent->oldest = min_int(parent->oldest, branch.oldest);
    if (branch.oldest >= number_of(search, parent->cell)) {
        seal(search, parent->cell, number_of(search, branch.cell));
    }
}

static bool advance(PocketSearch *search)
{
    Branch *branch = &search->stack[search->depth - 1];
    while (branch->next < DIRECTION_COUNT) {
        const Cell side = cell_step(branch->cell, branch->next++);
        if (!grid_is_floor(search->grid, side)) {
            continue;
        }
        if (number_of(search, side) == NOT_MET) {
            return enter(search, side);
        }
        branch->oldest = min_int(branch->oldest, number_of(search, side));
    }
    leave(search);
    return true;
}

static bool explore(PocketSearch *search, const Maze *maze)
{
    for (int32_t i = 0; i < maze->goals.count; i++) {
        search->numbers[grid_index(search->grid, maze->goals.cells[i])] = GOAL_NUMBER;
    }
    bool good = enter(search, maze->start);
    while (good && search->depth > 0) {
        good = advance(search);
    }
    return good;
}

bool pockets_seal(Grid *grid, const Maze *maze)
{
    PocketSearch search = {
        .grid = grid,
        .numbers = array_new(grid_area(grid), sizeof(int32_t)),
        .last_number = GOAL_NUMBER,
    };
    const bool good = search.numbers != NULL && explore(&search, maze);
    free(search.numbers);
    free(search.stack);
    return good;
}
