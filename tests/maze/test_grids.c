#include "maze/bfs.h"
#include "maze/carve.h"
#include "maze/search.h"
#include "support/oracle.h"
#include "support/testing.h"

static Grid scattered(int32_t rows, int32_t columns, int32_t permille, Random *random)
{
    Grid grid;
    assert_true(grid_create(&grid, rows, columns, TILE_FLOOR));
    grid_scatter_walls(&grid, permille, random);
    return grid;
}

TEST(distances_and_regions_agree_with_a_plain_search)
{
    Random random = {1};
    for (int32_t round = 0; round < 200; round++) {
        Grid grid = scattered(1 + round % 13, 1 + round % 17, round * 5, &random);
        const Cell from = grid_random_cell(&grid, &random);
        const Walks walks = oracle_walks(&grid, from, NO_CELL);
        Distances distances;
        Regions regions;
        assert_true(distances_measure(&distances, &grid, &from, 1));
        assert_true(regions_find(&regions, &grid, REGIONS_OF_EVERY_TILE));
        int32_t size = 0;
        for (int32_t i = 0; i < grid_area(&grid); i++) {
            assert_int_equal(min_int(distances.moves[i], FAR), walks.at[i]);
            assert_int_equal(regions.numbers[i] == regions_at(&regions, from), walks.at[i] < FAR);
            size += walks.at[i] < FAR;
        }
        assert_int_equal(regions.sizes[regions_at(&regions, from)], size);
        distances_free(&distances);
        regions_free(&regions);
        grid_free(&grid);
    }
}

TEST(carving_makes_a_perfect_maze_that_fills_its_border_at_every_size)
{
    for (int32_t round = 0; round < 400; round++) {
        const CarveSpec spec = {
            5 + round % 11,         5 + round % 13, true, (CarveAlgorithm)(round % CARVE_ALGORITHM_COUNT), 0,
            .seed = (uint64_t)round};
        Grid grid;
        assert_true(carve_maze(&grid, &spec));
        assert_int_equal(oracle_loops(&grid), 0);
        assert_true(grid_is_floor(&grid, (Cell){1, 1}));
        assert_true(grid_is_floor(&grid, (Cell){spec.rows - 2, spec.columns - 2}));
        for (int32_t i = 0; i < grid_area(&grid); i++) {
            const Cell cell = grid_cell(&grid, i);
            const bool on_border = cell.row % (spec.rows - 1) == 0 || cell.column % (spec.columns - 1) == 0;
            assert_false(on_border && grid_is_floor(&grid, cell));
        }
        grid_free(&grid);
    }
}

static bool joined(const Grid *grid, Cell exit, Cell detour)
{
    const Cell start = {0, 0};
    if (!grid_is_floor(grid, start) || oracle_steps(grid, start, exit) == FAR) {
        return false;
    }
    const Walks walks = oracle_walks(grid, start, exit);
    return walks.at[grid_index(grid, detour)] < FAR;
}

/* Tries every set of cells to open, on a copy. */
static int32_t fewest_walls(const Grid *grid, Cell exit, Cell detour)
{
    uint8_t tiles[ORACLE_CELLS] = {0};
    const Grid copy = {grid->rows, grid->columns, tiles};
    int32_t fewest = FAR;
    for (uint32_t set = 0; set < 1U << grid_area(grid); set++) {
        int32_t opened = 0;
        for (int32_t i = 0; i < grid_area(grid); i++) {
            tiles[i] = (set >> i & 1U) != 0 ? (uint8_t)TILE_FLOOR : grid->tiles[i];
            opened += tiles[i] != grid->tiles[i];
        }
        fewest = opened < fewest && joined(&copy, exit, detour) ? opened : fewest;
    }
    return fewest;
}

TEST(a_breach_opens_the_fewest_walls)
{
    Random random = {2};
    for (int32_t permille = 0; permille <= 1000; permille += 10) {
        Grid grid = scattered(3, 4, permille, &random);
        const Cell exit = {2, 3};
        const Cell detour = grid_cell(&grid, random_between(&random, 1, 10));
        const int32_t fewest = fewest_walls(&grid, exit, detour);
        assert_int_equal(breach_walls(&grid, (Cell){0, 0}, exit, detour, &random), fewest);
        assert_true(joined(&grid, exit, detour));
        grid_free(&grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distances_and_regions_agree_with_a_plain_search),
        cmocka_unit_test(carving_makes_a_perfect_maze_that_fills_its_border_at_every_size),
        cmocka_unit_test(a_breach_opens_the_fewest_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
