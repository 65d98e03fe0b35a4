#include "maze/carve.h"
#include "support/oracle.h"
#include "support/testing.h"

static Maze generated(int32_t rows, int32_t columns, CarveAlgorithm algorithm, int32_t loops, int32_t seed)
{
    Maze maze;
    Failure failure;
    assert_true(maze_generate(
        &maze, &(CarveSpec){rows, columns, true, algorithm, loops, .seed = (uint64_t)seed}, &failure));
    return maze;
}

static int32_t open_sides(const Grid *grid, Cell cell)
{
    int32_t sides = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        sides += grid_is_floor(grid, cell_step(cell, direction));
    }
    return sides;
}

TEST(each_algorithm_leaves_its_known_share_of_dead_ends)
{
    enum { ROOMS = 200 };
    static const int32_t PERMILLE_RANGE[CARVE_ALGORITHM_COUNT][2] = {[CARVE_BACKTRACKER] = {90, 110},
                                                                     [CARVE_KRUSKAL] = {300, 315},
                                                                     [CARVE_PRIM] = {345, 365},
                                                                     [CARVE_WILSON] = {285, 299}};
    for (CarveAlgorithm algorithm = 0; algorithm < CARVE_ALGORITHM_COUNT; algorithm++) {
        Maze maze = generated(2 * ROOMS + 1, 2 * ROOMS + 1, algorithm, 0, 1);
        int32_t dead_ends = 0;
        for (int32_t room = 0; room < ROOMS * ROOMS; room++) {
            dead_ends += open_sides(&maze.grid, (Cell){room / ROOMS * 2 + 1, room % ROOMS * 2 + 1}) == 1;
        }
        assert_int_in_range(dead_ends * PERMILLE / (ROOMS * ROOMS), PERMILLE_RANGE[algorithm][0],
                            PERMILLE_RANGE[algorithm][1]);
        maze_free(&maze);
    }
}

static void assert_perfect_and_bordered(const Maze *maze, int32_t rows, int32_t columns)
{
    const Grid *grid = &maze->grid;
    assert_int_equal(grid->rows, rows);
    assert_int_equal(grid->columns, columns);
    assert_int_equal(oracle_loops(grid), 0);
    assert_true(grid_is_floor(grid, maze->start) && grid_is_floor(grid, maze->goals.cells[0]));
    assert_false(cell_equal(maze->start, maze->goals.cells[0]));
    for (int32_t i = 0; i < grid_area(grid); i++) {
        const Cell cell = grid_cell(grid, i);
        assert_false(grid_is_floor(grid, cell) &&
                     (cell.row % (rows - 1) == 0 || cell.column % (columns - 1) == 0));
    }
}

TEST(every_size_odd_or_even_gives_a_perfect_maze_inside_a_whole_border)
{
    for (CarveAlgorithm algorithm = 0; algorithm < CARVE_ALGORITHM_COUNT; algorithm++) {
        for (int32_t size = 1; size < 100; size++) {
            const int32_t rows = 3 + size / 10;
            const int32_t columns = 3 + size % 10;
            Maze maze = generated(rows, columns, algorithm, 0, size);
            assert_perfect_and_bordered(&maze, rows, columns);
            maze_free(&maze);
        }
    }
}

TEST(a_size_that_cannot_hold_a_maze_is_refused)
{
    static const Cell SIZES[] = {{0, 0}, {1, 1}, {1, 50}, {50, 2}, {3, 3}, {-5, 9}, {4097, 9}};
    for (int32_t i = 0; i < COUNT_OF(SIZES); i++) {
        Maze maze;
        Failure failure;
        assert_false(
            maze_generate(&maze, &(CarveSpec){.rows = SIZES[i].row, .columns = SIZES[i].column}, &failure));
        assert_mentions(failure.message, SIZES[i].row > GRID_MAX_SIDE ? "too large" : "too small");
    }
}

TEST(loops_open_their_share_of_the_walls_left)
{
    enum { SPARE_WALLS = 19 * 19 }; /* between 20 by 20 rooms, once they form a tree */
    for (CarveAlgorithm algorithm = 0; algorithm < CARVE_ALGORITHM_COUNT; algorithm++) {
        Maze half = generated(41, 41, algorithm, PERMILLE / 2, 1);
        Maze whole = generated(41, 41, algorithm, PERMILLE, 1);
        assert_int_in_range(oracle_loops(&half.grid), SPARE_WALLS * 2 / 5, SPARE_WALLS * 3 / 5);
        assert_int_equal(oracle_loops(&whole.grid), SPARE_WALLS);
        maze_free(&half);
        maze_free(&whole);
    }
}

/* Two by three rooms have seven walls and fifteen spanning trees. */
TEST(wilson_makes_every_maze_equally_often)
{
    enum { WALLS = 7, TREES = 15, EACH = 1000, SLACK = 120 };
    static const Cell WALL_SQUARES[WALLS] = {{1, 2}, {1, 4}, {3, 2}, {3, 4}, {2, 1}, {2, 3}, {2, 5}};
    int32_t times[1 << WALLS] = {0};
    for (int32_t seed = 0; seed < TREES * EACH; seed++) {
        Maze maze = generated(5, 7, CARVE_WILSON, 0, seed);
        int32_t tree = 0;
        for (int32_t wall = 0; wall < WALLS; wall++) {
            tree = 2 * tree + grid_is_floor(&maze.grid, WALL_SQUARES[wall]);
        }
        times[tree]++;
        maze_free(&maze);
    }
    for (int32_t tree = 0; tree < COUNT_OF(times); tree++) {
        assert_true(times[tree] == 0 || abs(times[tree] - EACH) < SLACK);
    }
}

TEST(wilsons_steps_alone_retrace_his_walk)
{
    Carver carver;
    assert_true(carve_begin(&carver, &(CarveSpec){15, 20, true, CARVE_WILSON, 0, .seed = 3}));
    CellList walk = {0};
    int32_t erased = 0;
    for (CarveStep step; carve_step(&carver, &step);) {
        if (step.kind == CARVE_WALKED && !grid_is_floor(&carver.grid, step.to) &&
            cells_find(walk.cells, walk.count, step.to) < 0) {
            assert_true(cell_list_push(&walk, step.to));
        } else if (step.kind == CARVE_ERASED || step.kind == CARVE_JOINED) {
            assert_int_equal(
                cells_find(walk.cells, walk.count, step.kind == CARVE_ERASED ? step.from : step.to),
                walk.count - 1);
            walk.count--;
            erased += step.kind == CARVE_ERASED;
        }
        assert_int_equal(walk.count, carver.pending_count);
    }
    assert_true(erased > 0);
    cell_list_free(&walk);
    carve_free(&carver);
}

TEST(prims_frontier_is_the_closed_rooms_that_touch_the_maze)
{
    Carver carver;
    assert_true(carve_begin(&carver, &(CarveSpec){15, 20, true, CARVE_PRIM, 0, .seed = 3}));
    for (CarveStep step; carve_step(&carver, &step);) {
        for (int32_t room = 0; room < room_count(&carver); room++) {
            bool touches = false;
            for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
                const int32_t next = room_beside(&carver, room, direction);
                touches = touches || (next != NO_ROOM && room_is_open(&carver, next));
            }
            assert_int_equal(carver.is_pending[room], touches && !room_is_open(&carver, room));
        }
    }
    carve_free(&carver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_algorithm_leaves_its_known_share_of_dead_ends),
        cmocka_unit_test(every_size_odd_or_even_gives_a_perfect_maze_inside_a_whole_border),
        cmocka_unit_test(a_size_that_cannot_hold_a_maze_is_refused),
        cmocka_unit_test(loops_open_their_share_of_the_walls_left),
        cmocka_unit_test(wilson_makes_every_maze_equally_often),
        cmocka_unit_test(wilsons_steps_alone_retrace_his_walk),
        cmocka_unit_test(prims_frontier_is_the_closed_rooms_that_touch_the_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
