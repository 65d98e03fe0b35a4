#include "support/oracle.h"

#include "support/testing.h"

Walks oracle_walks(const Grid *grid, Cell from, Cell avoid)
{
    Walks walks;
    for (int32_t i = 0; i < ORACLE_CELLS; i++) {
        walks.at[i] = FAR;
    }
    Cell queue[ORACLE_CELLS] = {from};
    walks.at[grid_index(grid, from)] = 0;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            const Cell next = cell_step(queue[head], direction);
            if (grid_contains(grid, next) && grid_tile(grid, next) == grid_tile(grid, from) &&
                !cell_equal(next, avoid) && walks.at[grid_index(grid, next)] == FAR) {
                walks.at[grid_index(grid, next)] = walks.at[grid_index(grid, queue[head])] + 1;
                queue[tail++] = next;
            }
        }
    }
    return walks;
}

int32_t oracle_steps(const Grid *grid, Cell from, Cell to)
{
    const Walks walks = oracle_walks(grid, from, NO_CELL);
    return walks.at[grid_index(grid, to)];
}

int32_t oracle_loops(const Grid *grid)
{
    Random random = {1};
    const Walks walks = oracle_walks(grid, grid_random_cell_of(grid, TILE_FLOOR, &random), NO_CELL);
    int32_t edges_less_cells = 0;
    for (int32_t i = 0; i < grid_area(grid); i++) {
        const Cell cell = grid_cell(grid, i);
        if (grid_is_floor(grid, cell)) {
            assert_true(walks.at[i] < FAR);
            edges_less_cells += grid_is_floor(grid, cell_step(cell, DIRECTION_RIGHT)) +
                                grid_is_floor(grid, cell_step(cell, DIRECTION_DOWN)) - 1;
        }
    }
    return edges_less_cells + 1;
}
