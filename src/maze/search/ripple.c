/* The cells at one distance from the start form a layer, and their unreached neighbours form the next. Order
 * does not matter within a layer, so two stacks serve in place of a queue, and stay in the cache. Each search
 * has a higher stamp than the last, and walls have the highest. So one comparison tells whether a cell is
 * floor that this search has not reached, and the grid is wiped only when the stamps run out. */
#include "maze/search/ripple.h"

#include <stddef.h>
#include <string.h>

enum { WALL_STAMP = UINT8_MAX, LAST_STAMP = WALL_STAMP - 1 };

/* One column of wall frames both the end of a row and the start of the next. */
static int32_t index_of(const Grid *grid, Cell cell)
{
    return (cell.row + 1) * (grid->columns + 1) + cell.column;
}

static size_t framed_area(const Grid *grid)
{
    return (size_t)index_of(grid, (Cell){grid->rows + 1, 0});
}

bool ripple_create(Ripple *ripple, const Grid *grid, uint8_t tile)
{
    /* Each stack holds the cells of one colour of a chessboard, above a 0 that marks its bottom. */
    const size_t layer_size = ((size_t)grid_area(grid) / 2 + 2) * sizeof(int32_t);
    *ripple = (Ripple){
        grid, tile, LAST_STAMP, malloc(framed_area(grid)), {malloc(layer_size), malloc(layer_size)}, 0};
    if (ripple->stamps == NULL || ripple->layers[0] == NULL || ripple->layers[1] == NULL) {
        ripple_free(ripple);
        return false;
    }
    ripple->layers[0][0] = ripple->layers[1][0] = 0;
    return true;
}

void ripple_free(Ripple *ripple)
{
    free(ripple->stamps);
    free(ripple->layers[0]);
    free(ripple->layers[1]);
    *ripple = (Ripple){0};
}

static void wipe(Ripple *ripple)
{
    const Grid grid = *ripple->grid;
    const uint8_t tile = ripple->tile;
    memset(ripple->stamps, WALL_STAMP, framed_area(&grid));
    for (Cell first = {0, 0}; first.row < grid.rows; first.row++) {
        const uint8_t *tiles = &grid.tiles[grid_index(&grid, first)];
        uint8_t *stamps = &ripple->stamps[index_of(&grid, first)];
        for (int32_t i = 0; i < grid.columns; i++) {
            stamps[i] = tiles[i] == tile ? 0 : WALL_STAMP;
        }
    }
    ripple->stamp = 0;
}

/* Returns the stack's new top. */
static inline int32_t *reach(uint8_t *stamps, uint8_t stamp, ptrdiff_t index, int32_t *top)
{
    if (stamps[index] < stamp) {
        stamps[index] = stamp;
        *++top = (int32_t)index;
    }
    return top;
}

int32_t ripple_moves(Ripple *ripple, Cell from, Cell to)
{
    if (ripple->stamp == LAST_STAMP) {
        wipe(ripple);
    }
    const uint8_t stamp = ++ripple->stamp;
    const ptrdiff_t width = ripple->grid->columns + 1;
    uint8_t *stamps = ripple->stamps;
    const uint8_t *goal = &stamps[index_of(ripple->grid, to)];
    int32_t *layer = reach(stamps, stamp, index_of(ripple->grid, from), ripple->layers[0]);
    int32_t *spare = ripple->layers[1];
    int32_t visited = 0;
    int32_t moves = 0;
    for (; *goal != stamp && *layer != 0; moves++) {
        int32_t *next = spare;
        for (; *layer != 0; layer--, visited++) {
            const ptrdiff_t index = *layer;
            next = reach(stamps, stamp, index - 1, next);
            next = reach(stamps, stamp, index - width, next);
            next = reach(stamps, stamp, index + 1, next);
            next = reach(stamps, stamp, index + width, next);
        }
        spare = layer;
        layer = next;
    }
    ripple->visited = visited;
    return *goal == stamp ? moves : UNREACHED;
}
