/* Costs, against Bellman and Ford's algorithm, which has no queue to get wrong. */
#include "maze/carve.h"
#include "maze/search.h"
#include "support/testing.h"

enum { SIDE = 12, ROUNDS = 1500, NO_WAY = 1 << 20 };

static Maze some_field(Random *random)
{
    Maze maze = {0};
    const int32_t rows = random_between(random, 1, SIDE);
    assert_true(grid_create(&maze.grid, rows, random_between(random, 1, SIDE), TILE_FLOOR));
    grid_scatter_walls(&maze.grid, random_below(random, 400), random);
    maze.start = grid_random_cell(&maze.grid, random);
    grid_set(&maze.grid, maze.start, TILE_FLOOR);
    for (int32_t goals = random_between(random, 1, 3); goals > 0; goals--) {
        assert_true(cell_list_push(&maze.goals, grid_random_cell_of(&maze.grid, TILE_FLOOR, random)));
    }
    for (int32_t i = random_below(random, 2 * grid_area(&maze.grid)); i > 0; i--) {
        const Cell square = grid_random_cell_of(&maze.grid, TILE_FLOOR, random);
        assert_true(maze_set_cost(&maze, square, random_between(random, 1, MAX_COST)));
    }
    return maze;
}

static int32_t bellman_ford(const Maze *maze)
{
    const Grid *grid = &maze->grid;
    int32_t best[SIDE * SIDE] = {0};
    for (int32_t i = 0; i < grid_area(grid); i++) {
        best[i] = i == grid_index(grid, maze->start) ? 0 : NO_WAY;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < grid_area(grid) * DIRECTION_COUNT; i++) {
            const Cell to = cell_step(grid_cell(grid, i / DIRECTION_COUNT), (Direction)(i % DIRECTION_COUNT));
            const int32_t offer =
                grid_is_floor(grid, to) ? best[i / DIRECTION_COUNT] + maze_cost(maze, to) : NO_WAY;
            if (offer < NO_WAY && offer < best[grid_index(grid, to)]) {
                best[grid_index(grid, to)] = offer;
                changed = true;
            }
        }
    }
    int32_t least = NO_WAY;
    for (int32_t i = 0; i < maze->goals.count; i++) {
        least = min_int(least, best[grid_index(grid, maze->goals.cells[i])]);
    }
    return least;
}

/* Walks the path that it finds. */
static int32_t cost_found(const Maze *maze, Priority priority)
{
    CellList path;
    assert_true(best_first_solution(&path, maze, priority));
    if (path.count == 0) {
        return NO_WAY;
    }
    int32_t cost = 0;
    assert_same_cell(path.cells[0], maze->start);
    assert_true(maze_is_goal(maze, path.cells[path.count - 1]));
    for (int32_t i = 1; i < path.count; i++) {
        assert_true(grid_is_floor(&maze->grid, path.cells[i]));
        assert_int_equal(cell_distance(path.cells[i - 1], path.cells[i]), 1);
        cost += maze_cost(maze, path.cells[i]);
    }
    assert_int_equal(maze_path_cost(maze, &path), cost);
    cell_list_free(&path);
    return cost;
}

TEST(dijkstra_and_astar_find_the_least_cost_and_the_others_may_miss_it)
{
    Random random = {1};
    int32_t misses[2] = {0, 0};
    for (int32_t round = 0; round < ROUNDS; round++) {
        Maze maze = some_field(&random);
        const int32_t least = bellman_ford(&maze);
        assert_int_equal(cost_found(&maze, (Priority){0}), least);
        assert_int_equal(cost_found(&maze, (Priority){ESTIMATE_MANHATTAN, false}), least);
        const int32_t doubled = cost_found(&maze, (Priority){ESTIMATE_DOUBLED, false});
        const int32_t greedy = cost_found(&maze, (Priority){ESTIMATE_MANHATTAN, true});
        assert_int_in_range(doubled, least, 2 * least);
        assert_int_in_range(greedy, least, least == NO_WAY ? NO_WAY : NO_WAY - 1);
        misses[0] += doubled > least;
        misses[1] += greedy > least;
        maze_free(&maze);
    }
    assert_true(misses[0] > 0 && misses[1] > misses[0]);
}

TEST(costs_cover_their_share_of_the_floor_in_patches_and_move_no_wall)
{
    for (int32_t permille = 100; permille <= PERMILLE; permille += 100) {
        CarveSpec spec = {.rows = 31, .columns = 40, .loop_permille = 200, .seed = (uint64_t)permille};
        Maze plain;
        Maze maze;
        assert_true(maze_generate(&plain, &spec, &(Failure){""}));
        spec.cost_permille = permille;
        assert_true(maze_generate(&maze, &spec, &(Failure){""}));
        assert_memory_equal(maze.grid.tiles, plain.grid.tiles, (size_t)grid_area(&maze.grid));
        int32_t floor = -2; /* the ends */
        int32_t beside_its_like = 0;
        for (int32_t i = 0; i < grid_area(&maze.grid); i++) {
            floor += maze.grid.tiles[i] == TILE_FLOOR;
            if (maze.costs[i] > 0) {
                assert_true(maze.grid.tiles[i] == TILE_FLOOR && maze.costs[i] >= 2 &&
                            maze.costs[i] <= MAX_COST);
                beside_its_like +=
                    maze.costs[i] == maze.costs[i + 1] || maze.costs[i] == maze.costs[i + spec.columns];
            }
        }
        const int32_t costly = maze_costly_squares(&maze);
        assert_int_in_range(costly, floor * permille / PERMILLE - 1,
                            min_int(floor * permille / PERMILLE + 1, floor - 1));
        assert_true(2 * beside_its_like > costly);
        assert_int_equal(maze_cost(&maze, maze.start) + maze_cost(&maze, maze.goals.cells[0]), 2);
        maze_free(&plain);
        maze_free(&maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dijkstra_and_astar_find_the_least_cost_and_the_others_may_miss_it),
        cmocka_unit_test(costs_cover_their_share_of_the_floor_in_patches_and_move_no_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
