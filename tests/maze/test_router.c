/* The router's answers, against a plain search. */
#include "maze/astar.h"
#include "maze/carve.h"
#include "maze/router.h"
#include "maze/search/chunk_map.h"
#include "maze/search/forest.h"
#include "maze/search/landmarks.h"
#include "maze/search/scout.h"
#include "support/oracle.h"
#include "support/testing.h"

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

/* Asks a router, and each search that it chooses among, about many pairs in a row. Returns how many pairs had
 * no way. */
static int32_t check_pairs(Grid *grid, int32_t starts, Random *random)
{
    grid_set(grid, grid_random_cell(grid, random), TILE_FLOOR);
    Router *router = router_create(grid);
    AStar *astar = astar_create(grid, TILE_FLOOR);
    assert_non_null(router);
    assert_non_null(astar);
    Ripple ripple;
    assert_true(ripple_create(&ripple, grid, TILE_FLOOR));
    router_expect(router, random_below(random, 2) == 0 ? 0 : INT32_MAX);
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
            assert_int_equal(ripple_moves(&ripple, from, to), expected);
            apart += steps == FAR;
        }
    }
    ripple_free(&ripple);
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
        const CarveSpec spec = {LONGEST_SIDE + 1, LONGEST_SIDE + 1, true, CARVE_KRUSKAL, i * 3, (uint64_t)i};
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

TEST(a_lane_ends_where_its_corridor_opens_to_a_side)
{
    Random random = {9};
    Grid grid = scattered(2 * CHUNK_SIDE, 4 * CHUNK_SIDE, PERMILLE, &random);
    const Cell upper = {CHUNK_LAST, CHUNK_SIDE};
    const Cell lower = {CHUNK_SIDE, CHUNK_SIDE};
    const Cell by_the_door = {CHUNK_LAST, 2 * CHUNK_SIDE};
    dig(&grid, (Cell){upper.row, 0}, 2, grid.columns);
    grid_set(&grid, (Cell){lower.row + 1, by_the_door.column + 3}, TILE_FLOOR);
    ChunkMap map;
    assert_true(chunk_map_create(&map, &grid, TILE_FLOOR));
    const int32_t axis = axis_of(DIRECTION_RIGHT);
    assert_true((chunk_map_at(&map, upper)->lanes[axis] & chunk_bit(upper)) != 0);
    assert_true((chunk_map_at(&map, lower)->lanes[axis] & chunk_bit(lower)) != 0);
    assert_true(chunk_map_at(&map, by_the_door)->lanes[axis] == 0);
    chunk_map_free(&map);
    grid_free(&grid);
}

/* A comb too large for the oracle, with one way through it: round the rim. */
TEST(routes_are_shortest_when_more_lanes_are_being_passed_than_the_queue_holds)
{
    enum { SIDE = 1001 };
    Random random = {10};
    Grid grid = scattered(SIDE, SIDE, PERMILLE, &random);
    dig(&grid, (Cell){0, 0}, SIDE, 1);
    for (int32_t row = 0; row < SIDE; row += 2) {
        dig(&grid, (Cell){row, 0}, 1, SIDE);
    }
    /* The goal lies at the top left, but is reached only round the far end of the last tooth. */
    grid_set(&grid, (Cell){1, 0}, TILE_WALL);
    for (int32_t row = 1; row < SIDE - 1; row++) {
        grid_set(&grid, (Cell){row, SIDE - 2}, TILE_WALL);
        grid_set(&grid, (Cell){row, SIDE - 1}, TILE_FLOOR);
    }
    AStar *astar = astar_create(&grid, TILE_FLOOR);
    assert_non_null(astar);
    assert_int_equal(astar_moves(astar, (Cell){2, 0}, (Cell){0, 0}), 4 * (SIDE - 1) - 2);
    astar_free(astar);
    grid_free(&grid);
}

/* Asks for the way from corner to corner, and frees the grid. */
static bool scout_makes_ripple(Grid *grid)
{
    const Cell last = {grid->rows - 1, grid->columns - 1};
    const int32_t expected = oracle_walks(grid, (Cell){0, 0}, NO_CELL).at[grid_index(grid, last)];
    Scout scout;
    assert_true(scout_create(&scout, grid, TILE_FLOOR));
    for (int32_t i = 0; i < GOALS; i++) {
        assert_int_equal(scout_moves(&scout, (Cell){0, 0}, last), expected);
    }
    const bool made = scout.ripple.grid != NULL;
    scout_free(&scout);
    grid_free(grid);
    return made;
}

TEST(a_scout_leaves_a_star_only_in_a_thin_and_winding_corridor)
{
    enum { SIDE = 41 };
    Random random = {11};
    Grid field = scattered(SIDE, SIDE, 0, &random);
    assert_false(scout_makes_ripple(&field));
    Grid maze;
    assert_true(carve_maze(&maze, &(CarveSpec){SIDE, SIDE, false, CARVE_BACKTRACKER, 0, 1}));
    assert_true(scout_makes_ripple(&maze));
}

TEST(the_least_of_a_stretch_is_found_on_every_level)
{
    enum { COUNT = 9000 };
    static int32_t values[COUNT];
    Random random = {7};
    for (int32_t i = 0; i < COUNT; i++) {
        values[i] = random_between(&random, 0, FAR);
    }
    RangeMin range;
    assert_true(range_min_create(&range, values, COUNT));
    for (int32_t begin = 0; begin < COUNT; begin += random_between(&random, 1, 500)) {
        int32_t least = INT32_MAX;
        for (int32_t end = begin; end < COUNT; end++) {
            least = values[end] < least ? values[end] : least;
            assert_int_equal(range_min(&range, begin, end + 1), least);
        }
    }
    range_min_free(&range);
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
        cmocka_unit_test(a_lane_ends_where_its_corridor_opens_to_a_side),
        cmocka_unit_test(routes_are_shortest_when_more_lanes_are_being_passed_than_the_queue_holds),
        cmocka_unit_test(a_scout_leaves_a_star_only_in_a_thin_and_winding_corridor),
        cmocka_unit_test(the_least_of_a_stretch_is_found_on_every_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
