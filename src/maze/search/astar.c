#include "maze/astar.h"

#include "maze/search/patch.h"

/* Only two rounds have cells waiting, this one and the next, so they take turns at two stacks. */
enum { TURNS = 2, MOVES_PER_ROUND = 2 };

typedef struct {
    CellBits floor;
    CellBits open;           /* floor that this search has not reached */
    CellBits waiting[TURNS]; /* not empty exactly while the patch is on that turn's stack */
    Cell corner;
} Patch;

/* Holds a patch at most once, so it has room for all and never grows. */
typedef struct {
    Patch **patches;
    ptrdiff_t count;
} PatchStack;

struct AStar {
    Patch *patches; /* in a frame of empty ones, so that no move needs a test of bounds */
    int32_t width;
    PatchStack waiting[TURNS];
    PatchStack reached; /* what the search must put back, so that a short one costs little on a large grid */
};

static Patch *patch_of(const AStar *astar, Cell cell)
{
    return &astar->patches[(cell.row / PATCH_SIDE + 1) * astar->width + cell.column / PATCH_SIDE + 1];
}

static void copy_floor(AStar *astar, const Grid *grid, uint8_t tile, Cell corner)
{
    const int32_t rows = min_int(PATCH_SIDE, grid->rows - corner.row);
    const int32_t columns = min_int(PATCH_SIDE, grid->columns - corner.column);
    const uint8_t *tiles = &grid->tiles[grid_index(grid, corner)];
    CellBits floor = 0;
    for (int32_t row = 0; row < rows; row++) {
        for (int32_t column = 0; column < columns; column++) {
            floor |= (CellBits)(tiles[row * grid->columns + column] == tile) << (row * PATCH_SIDE + column);
        }
    }
    *patch_of(astar, corner) = (Patch){.floor = floor, .open = floor, .corner = corner};
}

static int32_t framed_patches(int32_t cells)
{
    return (cells + PATCH_LAST) / PATCH_SIDE + 2;
}

static bool stack_create(PatchStack *stack, int32_t capacity)
{
    stack->patches = array_new(capacity, sizeof(Patch *));
    return stack->patches != NULL;
}

AStar *astar_create(const Grid *grid, uint8_t tile)
{
    AStar *astar = array_new(1, sizeof *astar);
    if (astar == NULL) {
        return NULL;
    }
    astar->width = framed_patches(grid->columns);
    const int32_t count = framed_patches(grid->rows) * astar->width;
    astar->patches = array_new(count, sizeof *astar->patches);
    if (astar->patches == NULL || !stack_create(&astar->waiting[0], count) ||
        !stack_create(&astar->waiting[1], count) || !stack_create(&astar->reached, count)) {
        astar_free(astar);
        return NULL;
    }
    for (int32_t row = 0; row < grid->rows; row += PATCH_SIDE) {
        for (int32_t column = 0; column < grid->columns; column += PATCH_SIDE) {
            copy_floor(astar, grid, tile, (Cell){row, column});
        }
    }
    return astar;
}

void astar_free(AStar *astar)
{
    if (astar != NULL) {
        free(astar->patches);
        free(astar->waiting[0].patches);
        free(astar->waiting[1].patches);
        free(astar->reached.patches);
        free(astar);
    }
}

static inline void offer(AStar *astar, int32_t turn, Patch *patch, CellBits cells)
{
    cells &= patch->open;
    if (cells != 0) {
        if (patch->waiting[turn] == 0) {
            astar->waiting[turn].patches[astar->waiting[turn].count++] = patch;
        }
        patch->waiting[turn] |= cells;
    }
}

/* The cells of one patch from which a move in each direction leads toward the goal. */
typedef struct {
    CellBits left;
    CellBits up;
    CellBits right;
    CellBits down;
} Bearings;

static inline Bearings bearings_of(const Patch *patch, Cell goal)
{
    const int32_t row = goal.row - patch->corner.row;
    const int32_t column = goal.column - patch->corner.column;
    return (Bearings){~patch_first_columns(column + 1), ~patch_first_rows(row + 1),
                      patch_first_columns(column), patch_first_rows(row)};
}

static inline CellBits move_along(CellBits cells, Bearings bearings)
{
    return patch_move(cells & bearings.left, DIRECTION_LEFT) | patch_move(cells & bearings.up, DIRECTION_UP) |
           patch_move(cells & bearings.right, DIRECTION_RIGHT) |
           patch_move(cells & bearings.down, DIRECTION_DOWN);
}

static inline void cross(AStar *astar, int32_t turn, Patch *into, Direction direction, CellBits cells,
                         CellBits toward)
{
    if ((patch_cross(cells, direction) & into->open) != 0) {
        offer(astar, turn, into, patch_cross(cells & toward, direction));
        offer(astar, 1 - turn, into, patch_cross(cells & ~toward, direction));
    }
}

/* Reaches `cells`, and all in the patch that lies toward the goal from them, and offers their neighbours. */
static void spread(AStar *astar, int32_t turn, Patch *patch, CellBits cells, Cell goal)
{
    if (patch->open == patch->floor) {
        astar->reached.patches[astar->reached.count++] = patch;
    }
    const Bearings toward = bearings_of(patch, goal);
    for (CellBits front = cells; front != 0; front = move_along(front, toward) & patch->open) {
        cells |= front;
        patch->open &= ~front;
    }
    const Bearings anywhere = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    offer(astar, 1 - turn, patch, move_along(cells, anywhere));
    cross(astar, turn, patch - 1, DIRECTION_LEFT, cells, toward.left);
    cross(astar, turn, patch - astar->width, DIRECTION_UP, cells, toward.up);
    cross(astar, turn, patch + 1, DIRECTION_RIGHT, cells, toward.right);
    cross(astar, turn, patch + astar->width, DIRECTION_DOWN, cells, toward.down);
}

/* True as soon as the goal is reached. */
static bool run_round(AStar *astar, int32_t turn, Cell goal)
{
    const Patch *goal_patch = patch_of(astar, goal);
    const CellBits goal_bit = patch_bit(goal);
    PatchStack *stack = &astar->waiting[turn];
    while (stack->count > 0 && (goal_patch->open & goal_bit) != 0) {
        Patch *patch = stack->patches[--stack->count];
        const CellBits cells = patch->waiting[turn] & patch->open;
        patch->waiting[turn] = 0;
        if (cells != 0) {
            spread(astar, turn, patch, cells, goal);
        }
    }
    return (goal_patch->open & goal_bit) == 0;
}

static void put_back(PatchStack *stack)
{
    while (stack->count > 0) {
        Patch *patch = stack->patches[--stack->count];
        patch->open = patch->floor;
        patch->waiting[0] = patch->waiting[1] = 0;
    }
}

int32_t astar_moves(AStar *astar, Cell from, Cell to)
{
    int32_t moves = UNREACHED;
    offer(astar, 0, patch_of(astar, from), patch_bit(from));
    for (int32_t round = 0; moves == UNREACHED && astar->waiting[round % TURNS].count > 0; round++) {
        if (run_round(astar, round % TURNS, to)) {
            moves = cell_distance(from, to) + round * MOVES_PER_ROUND;
        }
    }
    put_back(&astar->waiting[0]);
    put_back(&astar->waiting[1]);
    put_back(&astar->reached);
    return moves;
}
