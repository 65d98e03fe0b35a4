/* The router's answers, against a plain search. */
#include "maze/astar.h"
#include "maze/carve.h"
#include "maze/router.h"
#include "support/oracle.h"
#include "support/testing.h"

enum { LONGEST_SIDE = 40, GRIDS = 150, STARTS = 4, GOALS = 40 };

/* Asks one router, and one bare A*, about many pairs in a row. Returns how many pairs had no way. */
static int32_t check_pairs(Grid *grid, int32_t starts, Random *random)
{
    grid_set(grid, grid_random_cell(grid, random), TILE_FLOOR);
    Router *router = router_create(grid);
    AStar *astar = astar_create(grid, TILE_FLOOR);
    assert_non_null(router);
    assert_non_null(astar);
    int32_t apart = 0;
    for (int32_t start = 0; start < starts; start++) {
        const Cell from = grid_random_cell_of(grid, TILE_FLOOR, random);
        const Walks walks = oracle_walks(grid, from, NO_CELL);
        assert_int_equal(router_moves(router, from, from), 0);
        for (int32_t goal = 0; goal < GOALS; goal++) {
            const Cell to = grid_random_cell_of(grid, TILE_FLOOR, random);
            const int32_t steps = walks.at[grid_index(grid, to)];
            const int32_t expected = steps == FAR ? UNREACHED : steps;
            assert_int_equal(router_moves(router, from, to), expected);
            assert_int_equal(router_moves(router, to, from), expected);
            assert_int_equal(astar_moves(astar, from, to), expected);
            apart += steps == FAR;
        }
    }
    astar_free(astar);
    router_free(router);
    grid_free(grid);
    return apart;
}

static Grid scattered(int32_t rows, int32_t columns, int32_t permille, Random *random)
{
    Grid grid;
    assert_true(grid_create(&grid, rows, columns, TILE_FLOOR));
    grid_scatter_walls(&grid, permille, random);
    return grid;
}

TEST(routes_are_shortest_among_scattered_walls_of_any_density)
{
    Random random = {1};
    int32_t apart = 0;
    for (int32_t i = 0; i < GRIDS; i++) {
        const int32_t rows = random_between(&random, 1, LONGEST_SIDE);
        const int32_t columns = random_between(&random, 1, LONGEST_SIDE);
        Grid grid = scattered(rows, columns, i % 8 * 80, &random);
        apart += check_pairs(&grid, STARTS, &random);
    }
    assert_true(apart > 0);
}

TEST(routes_are_shortest_in_mazes_with_and_without_loops)
{
    static const int32_t LOOPS[] = {0, 0, 5, 20, 100, 500, PERMILLE};
    Random random = {2};
    for (int32_t i = 0; i < GRIDS; i++) {
        CarveSpec spec = {
            .border = i % 3 == 0, .loop_permille = LOOPS[i % COUNT_OF(LOOPS)], .seed = (uint64_t)i};
        spec.rows = random_between(&random, 3, LONGEST_SIDE);
        spec.columns = random_between(&random, 3, LONGEST_SIDE);
        spec.algorithm = (CarveAlgorithm)random_below(&random, CARVE_ALGORITHM_COUNT);
        Grid grid;
        assert_true(carve_maze(&grid, &spec));
        check_pairs(&grid, STARTS, &random);
    }
}

TEST(routes_are_shortest_on_the_thinnest_grids)
{
    Random random = {3};
    for (int32_t thin = 1; thin <= 2; thin++) {
        for (int32_t length = 1; length <= ORACLE_CELLS / 2; length *= 2) {
            Grid wide = scattered(thin, length, 20, &random);
            check_pairs(&wide, STARTS, &random);
            Grid tall = scattered(length, thin, 0, &random);
            check_pairs(&tall, STARTS, &random);
        }
    }
}

TEST(a_query_leaves_nothing_behind_for_the_next)
{
    Random random = {4};
    Grid grid = scattered(LONGEST_SIDE, LONGEST_SIDE, 300, &random);
    check_pairs(&grid, 100, &random);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_are_shortest_among_scattered_walls_of_any_density),
        cmocka_unit_test(routes_are_shortest_in_mazes_with_and_without_loops),
        cmocka_unit_test(routes_are_shortest_on_the_thinnest_grids),
        cmocka_unit_test(a_query_leaves_nothing_behind_for_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
