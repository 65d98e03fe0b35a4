/* The router's answers, against a plain search. */
#include "maze/carve.h"
#include "maze/search.h"
#include "support/oracle.h"
#include "support/testing.h"
#include "toolkit/queries.h"
#include "toolkit/queries/study.h"

enum { LONGEST_SIDE = 40, GRIDS = 150, STARTS = 8, GOALS = 60 };

/* Every pair that includes `from`, where both stand or both lie in one tree. */
static void check_parts_from(const Forest *forest, Landmarks *landmarks, const Grid *grid, Cell from)
{
    const Walks walks = oracle_walks(grid, from, NO_CELL);
    const Climb climb = forest_climb(forest, from);
    if (cell_exists(climb.entry)) {
        assert_int_equal(climb.moves, walks.at[grid_index(grid, climb.entry)]);
    }
    for (int32_t i = 0; i < grid_area(grid); i++) {
        const Cell to = grid_cell(grid, i);
        if (grid_is_floor(grid, to) && forest_climb(forest, to).tree == climb.tree) {
            const int32_t moves =
                climb.tree == NULL ? landmarks_moves(landmarks, from, to) : forest_moves(forest, from, to);
            assert_int_equal(moves, walks.at[i] == FAR ? UNREACHED : walks.at[i]);
        }
    }
}

/* The router uses these only when they pay. Here they must serve on any grid. */
static void check_parts(const Grid *grid, int32_t starts, Random *random)
{
    int32_t numbers[ORACLE_CELLS] = {0};
    Peel peel;
    Forest forest;
    Network network;
    assert_true(peel_grid(&peel, grid, NULL));
    assert_true(forest_create(&forest, &peel, numbers));
    assert_true(network_create(&network, &peel, numbers));
    Landmarks *landmarks = landmarks_create(&network);
    assert_non_null(landmarks);
    for (int32_t start = 0; start < starts; start++) {
        check_parts_from(&forest, landmarks, grid, grid_random_cell_of(grid, TILE_FLOOR, random));
    }
    landmarks_free(landmarks);
    network_free(&network);
    forest_free(&forest);
    peel_free(&peel);
}

/* Asks a router, and its parts, about many pairs in a row. Returns how many pairs had
 * no way. */
static int32_t check_pairs(Grid *grid, int32_t starts, Random *random)
{
    grid_set(grid, grid_random_cell(grid, random), TILE_FLOOR);
    Router *router = router_create(grid);
    AStar *astar = astar_create(grid);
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
    check_parts(grid, starts / 4, random);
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

TEST(routes_are_shortest_in_mazes_cut_into_regions)
{
    Random random = {5};
    int32_t apart = 0;
    for (int32_t i = 0; i < GRIDS; i++) {
        const CarveSpec spec = {LONGEST_SIDE + 1,   LONGEST_SIDE + 1, true, CARVE_KRUSKAL, i * 3,
                                .seed = (uint64_t)i};
        Grid grid;
        assert_true(carve_maze(&grid, &spec));
        const Cell cut = grid_random_cell(&grid, &random);
        for (int32_t along = 0; along < spec.rows; along++) {
            grid_set(&grid, (Cell){cut.row, along}, TILE_WALL);
            grid_set(&grid, (Cell){along, cut.column}, TILE_WALL);
        }
        apart += check_pairs(&grid, STARTS, &random);
    }
    assert_true(apart > 0);
}

TEST(routes_are_shortest_round_rings_loops_and_parallel_corridors)
{
    /* Two bare rings, one with a tree; two loops at one junction; a short and two long ways between two. */
    static const char PICTURE[] = "....#..#...###......."
                                  ".##.#..#.#.###.#####."
                                  "....####.....#.#...#."
                                  "#.########.#.#...#..."
                                  "....#.####...#.#####."
                                  ".#.###########.......";
    enum { COLUMNS = 21, AREA = sizeof PICTURE - 1 };
    Random random = {6};
    Grid grid = scattered(AREA / COLUMNS, COLUMNS, 0, &random);
    for (int32_t i = 0; i < AREA; i++) {
        grid.tiles[i] = PICTURE[i] == '#' ? TILE_WALL : TILE_FLOOR;
    }
    check_pairs(&grid, 4 * AREA, &random);
}

static void dig(Grid *grid, Cell corner, int32_t rows, int32_t columns)
{
    for (int32_t i = 0; i < rows * columns; i++) {
        const Cell cell = {corner.row + i / columns, corner.column + i % columns};
        if (grid_contains(grid, cell)) {
            grid_set(grid, cell, TILE_FLOOR);
        }
    }
}

TEST(routes_are_shortest_along_straight_corridors_that_cross_narrow_and_open_into_halls)
{
    Random random = {8};
    for (int32_t i = 0; i < 2 * GRIDS; i++) {
        const int32_t rows = random_between(&random, 20, 100);
        Grid grid = scattered(rows, ORACLE_CELLS / rows, PERMILLE, &random);
        for (int32_t dug = 0; dug < 2 + i % 12; dug++) {
            const int32_t width = random_between(&random, 1, i % 5 == 0 ? 30 : 4);
            const int32_t length = random_between(&random, 10, 100);
            const Cell cell = grid_random_cell(&grid, &random);
            if (dug % 2 == 0) {
                dig(&grid, (Cell){cell.row, cell.column - length / 2}, width, length);
            } else {
                dig(&grid, (Cell){cell.row - length / 2, cell.column}, length, width);
            }
        }
        for (int32_t flaw = 0; flaw < i % 4; flaw++) {
            grid_set(&grid, grid_random_cell_of(&grid, TILE_FLOOR, &random), TILE_WALL);
        }
        check_pairs(&grid, STARTS, &random);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_are_shortest_among_scattered_walls_of_any_density),
        cmocka_unit_test(routes_are_shortest_in_mazes_with_and_without_loops),
        cmocka_unit_test(routes_are_shortest_on_the_thinnest_grids),
        cmocka_unit_test(a_query_leaves_nothing_behind_for_the_next),
        cmocka_unit_test(routes_are_shortest_in_mazes_cut_into_regions),
        cmocka_unit_test(routes_are_shortest_round_rings_loops_and_parallel_corridors),
        cmocka_unit_test(routes_are_shortest_along_straight_corridors_that_cross_narrow_and_open_into_halls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
