/* The steps that a demo shows rebuild exactly what its algorithm gives. */
#include "app/support/lab_mazes.h"
#include "lab/demos/demo.h"
#include "support/oracle.h"
#include "support/testing.h"

enum { SEEDS = 25 };

typedef struct {
    Demo demo;
    Picture picture;
    Commentary words;
} Show;

static void begin(Show *show, DemoSpec spec)
{
    show->picture = (Picture){0};
    assert_true(demo_begin(&show->demo, &spec));
}

static bool advance(Show *show)
{
    assert_true(demo_step(&show->demo));
    assert_true(demo_show(&show->demo, &show->picture, &show->words));
    return !show->demo.finished;
}

static void run_to_the_end(Show *show, DemoSpec spec)
{
    begin(show, spec);
    while (demo_step(&show->demo)) {
    }
    assert_true(demo_show(&show->demo, &show->picture, &show->words));
}

static void end(Show *show)
{
    demo_free(&show->demo);
    picture_free(&show->picture);
}

static void assert_walkable(const Grid *grid, const CellList *line)
{
    for (int32_t i = 0; i < line->count; i++) {
        const Cell cell = line->cells[i];
        const Cell before = line->cells[max_int(i - 1, 0)];
        assert_true(grid_is_floor(grid, cell));
        assert_int_equal(abs(cell.row - before.row) + abs(cell.column - before.column), i > 0);
    }
}

static void dig(Grid *rock, Cell from, Cell to)
{
    for (; !cell_equal(from, to); from = cell_step(from, direction_between(from, to))) {
        grid_set(rock, from, TILE_FLOOR);
    }
    grid_set(rock, to, TILE_FLOOR);
}

TEST(the_carving_steps_dig_the_generators_maze_out_of_rock)
{
    for (int32_t round = 0; round < SEEDS * CARVE_ALGORITHM_COUNT; round++) {
        const Maze maze = {.grid = {2 + round % 13, 2 + round % 17, NULL}};
        const DemoSpec spec = {demo_that_carves((CarveAlgorithm)(round % CARVE_ALGORITHM_COUNT)), &maze,
                               (uint64_t)round, .knob = 0};
        const CarveSpec carving = demo_carve_spec(&spec);
        Grid rock;
        Grid made;
        Show show;
        assert_true(grid_create(&rock, carving.rows, carving.columns, TILE_WALL));
        assert_true(carve_maze(&made, &carving));
        for (begin(&show, spec); advance(&show);) {
            if (show.demo.carved.kind == CARVE_STARTED || show.demo.carved.kind == CARVE_JOINED) {
                dig(&rock, show.demo.carved.from, show.demo.carved.to);
            }
        }
        assert_memory_equal(rock.tiles, made.tiles, (size_t)grid_area(&made));
        assert_memory_equal(show.picture.inks.tiles, made.tiles, (size_t)grid_area(&made));
        assert_int_equal(oracle_loops(&rock), 0);
        end(&show);
        grid_free(&rock);
        grid_free(&made);
    }
}

TEST(breadth_first_visits_by_distance_and_ends_on_a_shortest_path)
{
    Random random = {1};
    for (uint64_t seed = 0; seed < (uint64_t)SEEDS * 2; seed++) {
        Maze maze = seed % 4 == 0 ? maze_of_rooms(5, seed) : maze_scattered(9, 12, 350, &random);
        const Walks walks = oracle_walks(&maze.grid, maze.start, NO_CELL);
        Show show;
        int32_t reach = 0;
        for (begin(&show, (DemoSpec){DEMO_BREADTH_FIRST, &maze, 0, .knob = 0}); advance(&show);) {
            const int32_t distance = walks.at[grid_index(&maze.grid, show.picture.focus)];
            assert_int_in_range(distance, reach, reach + maze_stride(&maze));
            reach = distance;
        }
        const int32_t moves = walks.at[grid_index(&maze.grid, maze.goals.cells[0])];
        assert_int_equal(show.picture.line.count, moves == FAR ? 0 : moves + 1);
        assert_int_equal(show.words.gauges[2].value, moves == FAR ? -1 : moves / maze_stride(&maze) + 1);
        assert_walkable(&maze.grid, &show.picture.line);
        end(&show);
        maze_free(&maze);
    }
}

/* These demos make up their own grids. */
static const Maze NO_MAZE = {0};

TEST(descent_reaches_the_green_cells_below_reached_ones)
{
    int32_t solved = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Show show;
        run_to_the_end(&show, (DemoSpec){DEMO_DESCENT, &NO_MAZE, seed, .knob = 0});
        const Maze *field = &show.demo.field;
        const Grid *grid = &field->grid;
        bool reached[ORACLE_CELLS] = {false};
        for (int32_t i = 0; i < grid_area(grid); i++) {
            const Cell cell = grid_cell(grid, i);
            reached[i] = cell_equal(cell, field->start);
            for (Cell above = {cell.row - 1, cell.column - 1}; above.column <= cell.column + 1;
                 above.column++) {
                reached[i] |= grid_is_floor(grid, cell) && grid_contains(grid, above) &&
                              cell.row <= field->goals.cells[0].row && reached[grid_index(grid, above)];
            }
            assert_int_equal(picture_ink_at(&show.picture, cell) == INK_REACHED, reached[i]);
        }
        assert_int_equal(show.picture.line.count > 0, reached[grid_index(grid, field->goals.cells[0])]);
        solved += show.picture.line.count > 0;
        end(&show);
    }
    assert_int_in_range(solved, 1, SEEDS - 1);
}

TEST(flood_fill_paints_exactly_the_region_of_its_first_cell)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Show show;
        run_to_the_end(&show, (DemoSpec){DEMO_FLOOD, &NO_MAZE, seed, .knob = 0});
        const Maze *field = &show.demo.field;
        const Walks walks = oracle_walks(&field->grid, field->start, NO_CELL);
        for (int32_t i = 0; i < grid_area(&field->grid); i++) {
            assert_int_equal(show.picture.inks.tiles[i] == INK_PAINT, walks.at[i] != FAR);
        }
        end(&show);
    }
}

/* The field is too large for the walking oracle, so flood fills, which share nothing with union-find, check
 * it. */
static int32_t count_regions_by_filling(const Picture *picture, const Grid *grid, bool *across)
{
    Grid left;
    int32_t regions = 0;
    assert_true(grid_copy(&left, grid));
    for (int32_t i = 0; i < grid_area(grid); i++) {
        const Cell first = grid_cell(grid, i);
        if (!grid_is_floor(&left, first)) {
            continue;
        }
        Bfs fill;
        BfsStep step;
        bool edges[2] = {false, false};
        assert_true(bfs_begin(&fill, grid, &first, 1));
        while (bfs_step(&fill, &step)) {
            assert_int_equal(picture_ink_at(picture, step.cell), picture_ink_at(picture, first));
            grid_set(&left, step.cell, TILE_WALL);
            edges[0] |= step.cell.column == 0;
            edges[1] |= step.cell.column == grid->columns - 1;
        }
        bfs_free(&fill);
        *across |= edges[0] && edges[1];
        regions++;
    }
    grid_free(&left);
    return regions;
}

static int32_t count_ways_across(int32_t percent)
{
    int32_t ways = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Show show;
        run_to_the_end(
            &show, (DemoSpec){DEMO_UNION_FIND, &NO_MAZE, seed, percent, .field = {.size = FIELD_SIZES - 1}});
        const Grid *grid = &show.demo.field.grid;
        const CellList *line = &show.picture.line;
        bool across = false;
        assert_int_equal(show.words.gauges[1].value, count_regions_by_filling(&show.picture, grid, &across));
        assert_int_equal(line->count > 0, across);
        assert_walkable(grid, line);
        if (across) {
            assert_int_equal(line->cells[line->count - 1].column - line->cells[0].column, grid->columns - 1);
        }
        ways += across;
        end(&show);
    }
    return ways;
}

TEST(union_find_shows_the_regions_and_the_way_across_vanishes_near_41_percent)
{
    assert_int_equal(count_ways_across(0), SEEDS);
    assert_int_equal(count_ways_across(30), SEEDS);
    assert_int_in_range(count_ways_across(41), 3, SEEDS - 3);
    assert_int_equal(count_ways_across(52), 0);
    assert_int_equal(count_ways_across(100), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_carving_steps_dig_the_generators_maze_out_of_rock),
        cmocka_unit_test(breadth_first_visits_by_distance_and_ends_on_a_shortest_path),
        cmocka_unit_test(descent_reaches_the_green_cells_below_reached_ones),
        cmocka_unit_test(flood_fill_paints_exactly_the_region_of_its_first_cell),
        cmocka_unit_test(union_find_shows_the_regions_and_the_way_across_vanishes_near_41_percent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
