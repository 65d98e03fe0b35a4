/* Plain breadth-first search, written to be fast: an array for a queue, a frame of wall in place of tests of
 * bounds, a byte a cell, a stop on first sight of the goal, and clearing only what was visited. */
#include "base/array.h"
#include "bench/queries/rival.h"

struct Rival {
    int32_t width;
    uint8_t *open;
    int32_t *queue;
};

static int32_t index_of(const Rival *rival, Cell cell)
{
    return (cell.row + 1) * rival->width + cell.column + 1;
}

Rival *rival_create(const Grid *grid)
{
    Rival *rival = array_new(1, sizeof *rival);
    if (rival == NULL) {
        return NULL;
    }
    const int32_t width = grid->columns + 2;
    const int32_t area = (grid->rows + 2) * width;
    *rival = (Rival){width, array_new(area, sizeof *rival->open), array_new(area, sizeof *rival->queue)};
    if (rival->open == NULL || rival->queue == NULL) {
        rival_free(rival);
        return NULL;
    }
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        for (cell.column = 0; cell.column < grid->columns; cell.column++) {
            rival->open[index_of(rival, cell)] = grid_tile(grid, cell) == TILE_FLOOR;
        }
    }
    return rival;
}

int32_t rival_moves(Rival *rival, Cell from, Cell to)
{
    const int32_t offsets[DIRECTION_COUNT] = {-1, -rival->width, 1, rival->width};
    const int32_t goal = index_of(rival, to);
    uint8_t *open = rival->open;
    int32_t *queue = rival->queue;
    int32_t tail = 0;
    queue[tail++] = index_of(rival, from);
    open[queue[0]] = false;
    int32_t moves = 0;
    for (int32_t head = 0; head < tail && open[goal]; moves++) {
        for (const int32_t layer_end = tail; head < layer_end && open[goal]; head++) {
            const int32_t cell = queue[head];
            for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
                const int32_t next = cell + offsets[direction];
                if (open[next]) {
                    open[next] = false;
                    queue[tail++] = next;
                }
            }
        }
    }
    const bool found = !open[goal];
    for (int32_t i = 0; i < tail; i++) {
        open[queue[i]] = true;
    }
    return found ? moves : UNREACHED;
}

void rival_free(Rival *rival)
{
    free(rival->open);
    free(rival->queue);
    free(rival);
}
