#include "maze/backtrack.h"
#include "maze/bfs.h"
#include "maze/carve.h"
#include "support/oracle.h"
#include "support/testing.h"

enum { MAX_BRUTE_CELLS = 36 };

/* Solutions in their order, boiled down. */
typedef struct {
    int32_t count;
    int32_t shortest;
    uint64_t digest;
} Tally;

static void tally_add(Tally *tally, const Cell *cells, int32_t count)
{
    tally->count++;
    tally->shortest = tally->shortest == 0 ? count : min_int(tally->shortest, count);
    for (int32_t i = 0; i < count; i++) {
        tally->digest =
            random_mix(tally->digest, (uint64_t)cells[i].row * GRID_MAX_SIDE + (uint64_t)cells[i].column);
    }
}

/* Counts through every string of directions like an odometer. */
static Tally brute_force(const Maze *maze, int32_t max_length)
{
    Tally tally = {0};
    Cell path[MAX_BRUTE_CELLS + 1] = {maze->start};
    int32_t turns[MAX_BRUTE_CELLS + 1] = {0};
    for (int32_t last = 0; last >= 0;) {
        const bool legal = last < max_length && grid_is_floor(&maze->grid, path[last]) &&
                           cells_find(path, last, path[last]) < 0;
        const bool solves = legal && cells_find(maze->goals.cells, maze->goals.count, path[last]) >= 0;
        if (solves) {
            tally_add(&tally, path, last + 1);
        }
        if (!legal || solves || turns[last] == DIRECTION_COUNT) {
            last--;
        } else {
            path[last + 1] = cell_step(path[last], (Direction)turns[last]++);
            turns[++last] = 0;
        }
    }
    return tally;
}

/* Fails if the search needs more steps than allowed to finish, or to find `wanted` solutions. */
static Tally searched(const Maze *maze, BacktrackStyle style, int32_t max_length, int32_t wanted,
                      int32_t max_steps)
{
    Tally tally = {0};
    Backtrack search;
    assert_true(backtrack_begin(&search, maze, style, max_length));
    for (int32_t steps = 0; tally.count < wanted && backtrack_step(&search) != BACKTRACK_FINISHED; steps++) {
        assert_true(steps < max_steps);
        if (search.last == BACKTRACK_FOUND) {
            tally_add(&tally, search.path.cells, search.path.count);
        }
    }
    backtrack_free(&search);
    return tally;
}

static Maze open_maze(int32_t rows, int32_t columns, Cell start, Cell goal)
{
    Maze maze = {.start = start};
    assert_true(grid_create(&maze.grid, rows, columns, TILE_FLOOR));
    assert_true(cell_list_push(&maze.goals, goal));
    return maze;
}

static Maze random_maze(Random *random)
{
    Maze maze = {0};
    const int32_t rows = random_between(random, 1, 5);
    assert_true(grid_create(&maze.grid, rows, random_between(random, 1, 6), TILE_FLOOR));
    grid_scatter_walls(&maze.grid, random_between(random, 100, 350), random);
    maze.start = grid_random_cell(&maze.grid, random);
    grid_set(&maze.grid, maze.start, TILE_FLOOR);
    for (int32_t goals = random_between(random, 1, 2); goals > 0; goals--) {
        const Cell goal = grid_random_cell(&maze.grid, random);
        grid_set(&maze.grid, goal, TILE_FLOOR);
        assert_true(cell_list_push(&maze.goals, goal));
    }
    return maze;
}

TEST(both_searches_list_what_brute_force_lists_at_any_length_limit)
{
    Random random = {1};
    for (int32_t round = 0; round < 3000; round++) {
        Maze maze = random_maze(&random);
        const int32_t limit = round % 3 == 0 ? ANY_LENGTH : random_below(&random, 20);
        const Tally expected = brute_force(&maze, limit);
        for (BacktrackStyle style = BACKTRACK_PLAIN; style <= BACKTRACK_PRUNED; style++) {
            const Tally found = searched(&maze, style, limit, INT32_MAX, INT32_MAX);
            assert_int_equal(found.count, expected.count);
            assert_int_equal(found.digest, expected.digest);
        }
        CellList path;
        assert_true(shortest_solution(&path, &maze));
        assert_int_equal(path.count <= limit ? path.count : 0, expected.shortest);
        for (int32_t i = 1; i < path.count; i++) {
            assert_true(grid_is_floor(&maze.grid, path.cells[i]) &&
                        cell_distance(path.cells[i - 1], path.cells[i]) == 1);
        }
        cell_list_free(&path);
        maze_free(&maze);
    }
}

TEST(open_grids_have_their_known_numbers_of_solutions)
{
    static const int32_t KNOWN[] = {1, 2, 12, 184, 8512};
    for (int32_t i = 0; i < COUNT_OF(KNOWN); i++) {
        Maze maze = open_maze(i + 1, i + 1, (Cell){0, 0}, (Cell){i, i});
        assert_int_equal(searched(&maze, BACKTRACK_PRUNED, ANY_LENGTH, INT32_MAX, INT32_MAX).count, KNOWN[i]);
        maze_free(&maze);
    }
}

TEST(listing_never_enters_a_hall_with_one_door)
{
    enum { SIDE = 100 };
    Maze maze = open_maze(SIDE, SIDE, (Cell){0, 0}, (Cell){0, SIDE - 1});
    for (int32_t column = 0; column < SIDE; column++) {
        grid_set(&maze.grid, (Cell){1, column}, column == SIDE / 2 ? TILE_FLOOR : TILE_WALL);
    }
    assert_int_equal(searched(&maze, BACKTRACK_PRUNED, ANY_LENGTH, INT32_MAX, 2 * SIDE).count, 1);
    assert_int_equal(searched(&maze, BACKTRACK_PRUNED, SIDE * SIDE / 2, INT32_MAX, 2 * SIDE).count, 1);
    maze_free(&maze);
}

/* From the middle, the path soon cuts the open floor in two. */
TEST(listing_does_not_get_lost_behind_its_own_path)
{
    enum { SIDE = 30, WANTED = 200 };
    Maze maze = open_maze(SIDE, SIDE, (Cell){SIDE / 2, SIDE / 2}, (Cell){SIDE - 1, 0});
    assert_int_equal(searched(&maze, BACKTRACK_PRUNED, ANY_LENGTH, WANTED, WANTED * SIDE * SIDE).count,
                     WANTED);
    assert_int_equal(searched(&maze, BACKTRACK_PRUNED, SIDE * SIDE / 2, WANTED, WANTED * SIDE * SIDE).count,
                     WANTED);
    maze_free(&maze);
}

static void skip_to_solution(Backtrack *search)
{
    while (backtrack_step(search) != BACKTRACK_FOUND && !backtrack_has_ended(search->last)) {
    }
}

TEST(measuring_after_every_wrong_move_changes_no_solution)
{
    enum { SIDE = 9, COMPARED = 100 };
    Random random = {2};
    for (int32_t round = 0; round < 300; round++) {
        Maze maze = open_maze(SIDE, SIDE, NO_CELL, NO_CELL);
        grid_scatter_walls(&maze.grid, random_below(&random, 300), &random);
        maze.start = grid_random_cell_of(&maze.grid, TILE_FLOOR, &random);
        maze.goals.cells[0] = grid_random_cell_of(&maze.grid, TILE_FLOOR, &random);
        const int32_t limit = random_between(&random, SIDE, 5 * SIDE);
        Backtrack hasty;
        Backtrack patient;
        assert_true(backtrack_begin(&hasty, &maze, BACKTRACK_PRUNED, limit));
        assert_true(backtrack_begin(&patient, &maze, BACKTRACK_PRUNED, limit));
        hasty.patience = round % 4;
        patient.patience = INT32_MAX;
        for (int32_t i = 0; i < COMPARED; i++) {
            skip_to_solution(&hasty);
            skip_to_solution(&patient);
            assert_int_equal(hasty.path.count, patient.path.count);
            assert_memory_equal(hasty.path.cells, patient.path.cells,
                                (size_t)hasty.path.count * sizeof(Cell));
        }
        backtrack_free(&hasty);
        backtrack_free(&patient);
        maze_free(&maze);
    }
}

TEST(under_a_long_limit_the_next_solution_costs_few_searches_of_the_grid)
{
    enum { SIDE = 200, LIMIT = 10000, WANTED = 60, MOST_SEARCHES = 50 };
    static const Cell ENDS[][2] = {{{0, 0}, {SIDE - 1, SIDE - 1}},
                                   {{SIDE - 1, SIDE - 1}, {0, 0}},
                                   {{111, 23}, {17, 116}},
                                   {{49, 0}, {43, 138}},
                                   {{134, 161}, {10, 169}}};
    for (int32_t i = 0; i < COUNT_OF(ENDS); i++) {
        Maze maze = open_maze(SIDE, SIDE, ENDS[i][0], ENDS[i][1]);
        Backtrack search;
        assert_true(backtrack_begin(&search, &maze, BACKTRACK_PRUNED, LIMIT));
        for (int32_t found = 0; found < WANTED; found++) {
            const int64_t before = search.work;
            skip_to_solution(&search);
            assert_int_in_range(search.work - before, 1, MOST_SEARCHES * SIDE * SIDE);
        }
        backtrack_free(&search);
        maze_free(&maze);
    }
}

TEST(listing_a_large_perfect_maze_walks_only_its_solution)
{
    Maze maze;
    Failure failure;
    CellList path;
    assert_true(maze_generate(&maze, &(CarveSpec){.rows = 1001, .columns = 1001, .seed = 1}, &failure));
    assert_true(shortest_solution(&path, &maze));
    Tally expected = {0};
    tally_add(&expected, path.cells, path.count);
    assert_int_equal(searched(&maze, BACKTRACK_PRUNED, ANY_LENGTH, INT32_MAX, 2 * path.count).digest,
                     expected.digest);
    cell_list_free(&path);
    maze_free(&maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_searches_list_what_brute_force_lists_at_any_length_limit),
        cmocka_unit_test(open_grids_have_their_known_numbers_of_solutions),
        cmocka_unit_test(listing_never_enters_a_hall_with_one_door),
        cmocka_unit_test(listing_does_not_get_lost_behind_its_own_path),
        cmocka_unit_test(measuring_after_every_wrong_move_changes_no_solution),
        cmocka_unit_test(under_a_long_limit_the_next_solution_costs_few_searches_of_the_grid),
        cmocka_unit_test(listing_a_large_perfect_maze_walks_only_its_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
