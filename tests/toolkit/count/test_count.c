/* The exact count, against brute force and against known figures. */
#include "toolkit/count.h"

#include <stdio.h>

#include "engine/level.h"
#include "maze/carve.h"
#include "support/testing.h"
#include "toolkit/count/methods.h"

enum { MAX_PATH = 2048, TEXT_SIZE = 512, MEBIBYTE = 1024 * 1024 };

static bool is_goal(const Maze *maze, Cell cell)
{
    return cells_find(maze->goals.cells, maze->goals.count, cell) >= 0;
}

/* Walks every path, walling up the cells that it stands on. */
static unsigned long long brute_force(const Maze *maze, int32_t max_length)
{
    Cell path[MAX_PATH] = {maze->start};
    int32_t tried[MAX_PATH] = {0};
    Grid grid;
    assert_true(grid_copy(&grid, &maze->grid));
    unsigned long long count = 0;
    for (int32_t top = 0; top >= 0;) {
        const bool arrived = is_goal(maze, path[top]);
        count += arrived && maze_length_in_places(maze, top + 1) <= max_length;
        if (arrived || tried[top] == DIRECTION_COUNT) {
            grid_set(&grid, path[top--], TILE_FLOOR);
            continue;
        }
        grid_set(&grid, path[top], TILE_WALL);
        const Cell next = cell_step(path[top], (Direction)tried[top]++);
        if (grid_is_floor(&grid, next)) {
            path[++top] = next;
            tried[top] = 0;
        }
    }
    grid_free(&grid);
    return count;
}

/* Also checks that the progress never falls, and is full only at the end. */
static CountStatus run(Counter *counter, Failure *failure)
{
    assert_non_null(counter);
    CountStatus status = COUNT_WORKING;
    while (status == COUNT_WORKING) {
        const int32_t before = count_progress(counter);
        status = count_step(counter, failure);
        assert_int_in_range(count_progress(counter), before, PERMILLE);
        assert_int_equal(count_progress(counter) == PERMILLE, status == COUNT_DONE);
    }
    return status;
}

static void count_into(char text[TEXT_SIZE], const Maze *maze, int32_t max_length)
{
    Failure failure;
    Counter *counter = count_begin(maze, max_length, COUNT_DEFAULT_LIMITS);
    assert_int_equal(run(counter, &failure), COUNT_DONE);
    assert_int_in_range(snprintf(text, TEXT_SIZE, "%s", count_result(counter)), 1, TEXT_SIZE - 1);
    count_free(counter);
}

/* Frees the maze. */
static void assert_count(Maze *maze, const char *expected)
{
    char text[TEXT_SIZE];
    count_into(text, maze, ANY_LENGTH);
    assert_string_equal(text, expected);
    maze_free(maze);
}

static void assert_matches_brute_force(Maze *maze)
{
    char expected[TEXT_SIZE];
    snprintf(expected, sizeof expected, "%llu", brute_force(maze, ANY_LENGTH));
    assert_count(maze, expected);
}

static Maze maze_between(Grid grid, Cell start, Cell goal)
{
    Maze maze = {.grid = grid, .start = start};
    assert_true(cell_list_push(&maze.goals, goal));
    return maze;
}

static Maze open_maze(int32_t rows, int32_t columns)
{
    Grid grid;
    assert_true(grid_create(&grid, rows, columns, TILE_FLOOR));
    return maze_between(grid, (Cell){0, 0}, (Cell){rows - 1, columns - 1});
}

static Maze carved_maze(int32_t side, int32_t loop_permille, uint64_t seed)
{
    Grid grid;
    assert_true(
        carve_maze(&grid, &(CarveSpec){side, side, true, CARVE_KRUSKAL, loop_permille, .seed = seed}));
    return maze_between(grid, (Cell){1, 1}, (Cell){side - 2, side - 2});
}

TEST(open_squares_match_oeis_a007764)
{
    static const char *const KNOWN[] = {"1",
                                        "2",
                                        "12",
                                        "184",
                                        "8512",
                                        "1262816",
                                        "575780564",
                                        "789360053252",
                                        "3266598486981642",
                                        "41044208702632496804",
                                        "1568758030464750013214100",
                                        "182413291514248049241470885236"};
    for (int32_t side = 1; side <= COUNT_OF(KNOWN); side++) {
        Maze maze = open_maze(side, side);
        assert_count(&maze, KNOWN[side - 1]);
    }
}

TEST(random_grids_with_any_start_and_goals_match_brute_force)
{
    Random random = {1};
    for (int32_t i = 0; i < 3000; i++) {
        const int32_t rows = random_between(&random, 1, 7);
        Maze maze = open_maze(rows, random_between(&random, 1, 7));
        const int32_t least_walls = grid_area(&maze.grid) > 24 ? 250 : 0;
        grid_scatter_walls(&maze.grid, random_between(&random, least_walls, 350), &random);
        maze.start = grid_random_cell(&maze.grid, &random);
        grid_set(&maze.grid, maze.start, TILE_FLOOR);
        maze.goals.count = 0;
        for (int32_t goals = random_between(&random, 1, 4); goals > 0; goals--) {
            assert_true(cell_list_push(&maze.goals, grid_random_cell_of(&maze.grid, TILE_FLOOR, &random)));
        }
        assert_matches_brute_force(&maze);
    }
}

TEST(line_art_with_loops_and_two_goals_matches_brute_force)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        Maze maze = carved_maze(33, 50, seed);
        maze.in_rooms = true;
        assert_true(cell_list_push(&maze.goals, (Cell){15, 15}));
        assert_matches_brute_force(&maze);
    }
}

/* Stretching the corridors of an open grid changes no count, but turns the sweep to the wide way round. */
TEST(a_frontier_too_wide_for_one_word_counts_the_same)
{
    enum { ROWS = 3, COLUMNS = 16, ROW_GAP = 20, COLUMN_GAP = 2 };
    char expected[TEXT_SIZE];
    Maze maze = open_maze(ROWS, COLUMNS);
    count_into(expected, &maze, ANY_LENGTH);
    maze_free(&maze);
    maze = open_maze((ROWS - 1) * ROW_GAP + 1, (COLUMNS - 1) * COLUMN_GAP + 1);
    for (int32_t i = 0; i < grid_area(&maze.grid); i++) {
        const Cell cell = grid_cell(&maze.grid, i);
        const bool on_lattice = cell.row % ROW_GAP == 0 || cell.column % COLUMN_GAP == 0;
        grid_set(&maze.grid, cell, on_lattice ? TILE_FLOOR : TILE_WALL);
    }
    assert_count(&maze, expected);
}

TEST(a_solution_ends_at_the_first_goal_that_it_meets)
{
    Maze maze = open_maze(1, 5);
    assert_true(cell_list_push(&maze.goals, (Cell){0, 2}));
    assert_count(&maze, "1");
}

TEST(a_start_on_a_goal_has_one_solution)
{
    Maze maze = open_maze(4, 4);
    assert_true(cell_list_push(&maze.goals, maze.start));
    assert_count(&maze, "1");
}

TEST(a_goal_walled_off_has_no_solution_however_open_the_rest)
{
    Maze maze = open_maze(60, 60);
    grid_set(&maze.grid, (Cell){58, 59}, TILE_WALL);
    grid_set(&maze.grid, (Cell){59, 58}, TILE_WALL);
    assert_count(&maze, "0");
}

TEST(a_perfect_maze_has_one_solution)
{
    Maze maze = carved_maze(1023, 0, 1);
    assert_count(&maze, "1");
}

TEST(a_ladder_doubles_its_count_with_each_rung_either_way_up)
{
    const char *two_to_the_200 = "1606938044258990275541962092341162602522202993782792835301376";
    Maze wide = open_maze(2, 201);
    Maze tall = open_maze(201, 2);
    assert_count(&wide, two_to_the_200);
    assert_count(&tall, two_to_the_200);
}

TEST(halls_joined_at_their_corners_multiply)
{
    enum { HALL = 8 };
    Maze maze = open_maze(2 * HALL, 2 * HALL - 1);
    for (int32_t i = 0; i < grid_area(&maze.grid); i++) {
        const Cell cell = grid_cell(&maze.grid, i);
        const bool inside = cell.row < HALL ? cell.column < HALL : cell.column >= HALL - 1;
        grid_set(&maze.grid, cell, inside ? TILE_FLOOR : TILE_WALL);
    }
    assert_count(&maze, "623089293670000275775504"); /* the 8 by 8 count, squared */
}

TEST(level_4_counts_the_same_when_turned_round)
{
    for (uint64_t seed = 0; seed < 3; seed++) {
        Board board;
        Failure failure;
        assert_true(board_generate(&board, &(Recipe){.level = LEVEL_LIGHT, .seed = seed}, &failure));
        Maze maze = maze_between(board.grid, board.start, board.exit);
        char forwards[TEXT_SIZE];
        count_into(forwards, &maze, ANY_LENGTH);
        assert_string_not_equal(forwards, "0");
        cell_list_free(&maze.goals);

        Grid turned;
        const int32_t last = grid_area(&board.grid) - 1;
        assert_true(grid_copy(&turned, &board.grid));
        for (int32_t i = 0; i <= last; i++) {
            turned.tiles[i] = board.grid.tiles[last - i];
        }
        maze = maze_between(turned, grid_cell(&turned, last - grid_index(&turned, board.exit)),
                            grid_cell(&turned, last - grid_index(&turned, board.start)));
        assert_count(&maze, forwards);
        board_free(&board);
    }
}

/* The first method to finish hides the others, so each is also run alone. */
static void assert_each_method_counts(const Maze *maze, int32_t max_length, const char *expected)
{
    Allowance allowance = {.left = SIZE_MAX / 2};
    Reach reach;
    CellList ends = {0};
    Peel peel;
    Junctions junctions;
    assert_true(reach_find(&reach, maze, max_length));
    assert_true(cell_list_push(&ends, maze->start) && cell_list_append(&ends, &maze->goals));
    assert_true(peel_begin(&peel, &reach.maze.grid, &ends));
    while (peel_step(&peel, INT16_MAX)) {
    }
    assert_true(junctions_begin(&junctions, &peel, maze->start, &allowance) &&
                junctions_step(&junctions, INT32_MAX));
    for (CountMethod method = 0; method < METHOD_COUNT; method++) {
        Within within;
        Buffer text = {0};
        within_begin(&within, &reach, &junctions, &allowance);
        while (within.solutions == NULL) {
            within.turn = method;
            assert_true(within_step(&within) && !within.out[method]);
        }
        assert_true(natural_format(within.solutions, &text, &allowance));
        assert_string_equal(text.data, expected);
        buffer_free(&text, &allowance);
        within_free(&within);
    }
    junctions_free(&junctions);
    peel_free(&peel);
    cell_list_free(&ends);
    reach_free(&reach);
}

TEST(every_length_limit_matches_brute_force_by_every_method)
{
    Random random = {2};
    for (int32_t i = 0; i < 400; i++) {
        const bool in_rooms = i % 4 == 0;
        Maze maze = in_rooms ? carved_maze(11, 400, (uint64_t)i) : open_maze(2 + i % 5, 2 + i / 5 % 5);
        maze.in_rooms = in_rooms;
        const Grid places = {maze_place_rows(&maze), maze_place_columns(&maze), NULL};
        if (!in_rooms) {
            grid_scatter_walls(&maze.grid, random_between(&random, grid_area(&places) > 20 ? 200 : 0, 300),
                               &random);
        }
        maze.start = maze_square_of(&maze, grid_random_cell(&places, &random));
        grid_set(&maze.grid, maze.start, TILE_FLOOR);
        maze.goals.count = 0;
        for (int32_t goals = random_between(&random, 1, 3); goals > 0; goals--) {
            const Cell goal = maze_square_of(&maze, grid_random_cell(&places, &random));
            grid_set(&maze.grid, goal, TILE_FLOOR);
            assert_true(cell_list_push(&maze.goals, goal));
        }
        for (int32_t limit = 0; limit <= grid_area(&places); limit++) {
            char expected[TEXT_SIZE];
            char text[TEXT_SIZE];
            snprintf(expected, sizeof expected, "%llu", brute_force(&maze, limit));
            count_into(text, &maze, limit);
            assert_string_equal(text, expected);
            if (limit > 0 && !is_goal(&maze, maze.start)) {
                assert_each_method_counts(&maze, limit, expected);
            }
        }
        maze_free(&maze);
    }
}

TEST(limits_on_open_squares_give_known_figures)
{
    static const struct {
        int32_t side;
        int32_t limit;
        const char *count;
    } KNOWN[] = {
        {20, 39, "35345263800"},                                                   /* 38 choose 19 */
        {100, 199, "22750883079422934966181954039568885395604168260154104734000"}, /* 198 choose 99 */
        {7, 48, "575668852"}, /* A007764 less the 111712 paths through every cell (A001184) */
        {12, 143, "182413291514248049241470885236"}, /* no solution has 144 cells */
    };
    for (int32_t i = 0; i < COUNT_OF(KNOWN); i++) {
        char text[TEXT_SIZE];
        Maze maze = open_maze(KNOWN[i].side, KNOWN[i].side);
        count_into(text, &maze, KNOWN[i].limit);
        assert_string_equal(text, KNOWN[i].count);
        maze_free(&maze);
    }
}

TEST(past_the_work_limit_it_refuses_with_or_without_a_length)
{
    static const int32_t LENGTHS[] = {ANY_LENGTH, 200};
    Maze maze = open_maze(20, 20);
    for (int32_t i = 0; i < COUNT_OF(LENGTHS); i++) {
        Failure failure;
        Counter *counter = count_begin(&maze, LENGTHS[i], (CountLimits){SIZE_MAX / 2, 50});
        assert_int_equal(run(counter, &failure), COUNT_FAILED);
        assert_mentions(failure.message, "work limit of 50 steps");
        count_free(counter);
    }
    maze_free(&maze);
}

TEST(few_solutions_are_counted_in_memory_too_small_for_the_junctions)
{
    Maze maze = open_maze(100, 100);
    maze.goals.cells[0] = (Cell){2, 2};
    Failure failure;
    Counter *counter = count_begin(&maze, 5, (CountLimits){4096, INT32_MAX});
    assert_int_equal(run(counter, &failure), COUNT_DONE);
    assert_string_equal(count_result(counter), "6");
    count_free(counter);
    maze_free(&maze);
}

TEST(past_the_limit_it_refuses_and_names_the_limit)
{
    Maze maze = open_maze(40, 40);
    Failure failure;
    Counter *counter = count_begin(&maze, ANY_LENGTH, (CountLimits){MEBIBYTE, INT32_MAX});
    assert_int_equal(run(counter, &failure), COUNT_FAILED);
    assert_mentions(failure.message, "memory limit of 1 MiB");
    assert_int_equal(count_step(counter, &failure), COUNT_FAILED);
    count_free(counter);
    maze_free(&maze);
}

TEST(any_limit_gives_the_right_count_or_a_refusal)
{
    Maze maze = open_maze(4, 4);
    CountStatus status = COUNT_FAILED;
    for (size_t limit = 0; status == COUNT_FAILED; limit += sizeof(Limb)) {
        Failure failure;
        Counter *counter = count_begin(&maze, ANY_LENGTH, (CountLimits){limit, INT32_MAX});
        status = run(counter, &failure);
        if (status == COUNT_DONE) {
            assert_string_equal(count_result(counter), "184");
        } else {
            assert_mentions(failure.message, "memory limit");
        }
        count_free(counter);
    }
    maze_free(&maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(open_squares_match_oeis_a007764),
        cmocka_unit_test(random_grids_with_any_start_and_goals_match_brute_force),
        cmocka_unit_test(line_art_with_loops_and_two_goals_matches_brute_force),
        cmocka_unit_test(a_frontier_too_wide_for_one_word_counts_the_same),
        cmocka_unit_test(a_solution_ends_at_the_first_goal_that_it_meets),
        cmocka_unit_test(a_start_on_a_goal_has_one_solution),
        cmocka_unit_test(a_goal_walled_off_has_no_solution_however_open_the_rest),
        cmocka_unit_test(a_perfect_maze_has_one_solution),
        cmocka_unit_test(a_ladder_doubles_its_count_with_each_rung_either_way_up),
        cmocka_unit_test(halls_joined_at_their_corners_multiply),
        cmocka_unit_test(level_4_counts_the_same_when_turned_round),
        cmocka_unit_test(every_length_limit_matches_brute_force_by_every_method),
        cmocka_unit_test(limits_on_open_squares_give_known_figures),
        cmocka_unit_test(past_the_work_limit_it_refuses_with_or_without_a_length),
        cmocka_unit_test(few_solutions_are_counted_in_memory_too_small_for_the_junctions),
        cmocka_unit_test(past_the_limit_it_refuses_and_names_the_limit),
        cmocka_unit_test(any_limit_gives_the_right_count_or_a_refusal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
