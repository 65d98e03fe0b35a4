/* At every step, flood fill, union-find and Descent show what a plain version of each holds. */
#include "app/support/lab_mazes.h"
#include "lab/demos/demo.h"
#include "support/testing.h"

enum { SEEDS = 40, MOST_CELLS = 3600, NONE = -2 };

typedef struct {
    Demo demo;
    Picture picture;
    Commentary words;
} Show;

static Show show;

static void begin(const DemoSpec *spec)
{
    assert_true(demo_begin(&show.demo, spec));
    assert_true(demo_show(&show.demo, &show.picture, &show.words));
}

static bool advance(void)
{
    assert_true(demo_step(&show.demo));
    assert_true(demo_show(&show.demo, &show.picture, &show.words));
    return !show.demo.finished;
}

static void end(void)
{
    demo_free(&show.demo);
    picture_free(&show.picture);
    show.picture = (Picture){0};
}

static void assert_lit(const char *words)
{
    assert_mentions(demo_info(show.demo.spec.kind)->code[show.words.line], words);
}

static void assert_item(int32_t at, int32_t index)
{
    const Structure *shown = &show.words.structure;
    const Cell cell = grid_cell(&show.demo.field.grid, index);
    if (at >= shown->first && at < shown->first + shown->shown) {
        assert_string_equal(shown->items[at - shown->first].text.text,
                            label_of("%d,%d", cell.row, cell.column).text);
    }
}

TEST(flood_fill_shows_its_queue_from_the_chosen_cell)
{
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        const Cell origin = {seed % 6, seed % 9};
        begin(&(DemoSpec){DEMO_FLOOD, .seed = (uint64_t)seed,
                          .field = {false, seed % 4, true, origin, 0, {0}}});
        const Grid *grid = &show.demo.field.grid;
        int32_t queue[MOST_CELLS] = {grid_index(grid, origin)};
        bool seen[MOST_CELLS] = {false};
        seen[queue[0]] = true;
        for (int32_t head = 1, tail = 1; head <= tail; head++) {
            const int32_t before = tail;
            for (Direction way = 0; way < DIRECTION_COUNT; way++) {
                const Cell next = cell_step(grid_cell(grid, queue[head - 1]), way);
                if (grid_contains(grid, next) && grid_tile(grid, next) == grid_tile(grid, origin) &&
                    !seen[grid_index(grid, next)]) {
                    seen[queue[tail++] = grid_index(grid, next)] = true;
                }
            }
            assert_true(advance());
            assert_lit(tail > before ? "add it" : "for left");
            assert_int_equal(show.words.structure.count, tail - head);
            for (int32_t i = head; i < tail; i++) {
                assert_item(i - head, queue[i]);
            }
        }
        assert_false(advance());
        end();
    }
}

/* A textbook forest, in which a root is its own parent. */
static int32_t parents[MOST_CELLS];
static int32_t sizes[MOST_CELLS];
static int32_t shortenings;

static int32_t find(int32_t item)
{
    for (; parents[item] != item; item = parents[item]) {
        if (parents[parents[item]] != parents[item]) {
            assert_true(shortenings < show.picture.shortened->count);
            assert_int_equal(show.picture.shortened->links[shortenings].item, item);
            assert_int_equal(show.picture.shortened->links[shortenings++].skipped, parents[item]);
            parents[item] = parents[parents[item]];
        }
    }
    return item;
}

static void add_to_forest(const Grid *grid, int32_t index)
{
    parents[index] = index;
    sizes[index] = 1;
    shortenings = 0;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const Cell next = cell_step(grid_cell(grid, index), way);
        if (grid_contains(grid, next) && parents[grid_index(grid, next)] != NONE) {
            const int32_t a = find(grid_index(grid, next));
            const int32_t b = find(index);
            const int32_t top = sizes[a] >= sizes[b] ? a : b;
            sizes[top] = a == b ? sizes[a] : sizes[a] + sizes[b];
            parents[a] = parents[b] = top;
        }
    }
}

static void assert_shows_forest_with(int32_t index)
{
    const Grid *grid = &show.demo.field.grid;
    assert_true(advance());
    add_to_forest(grid, index);
    assert_int_equal(show.picture.shortened->count, shortenings);
    assert_lit(shortenings > 0 ? "grandparent" : (parents[index] == index ? "size 1" : "smaller under"));
    int32_t roots = 0;
    for (int32_t i = 0; i < grid_area(grid); i++) {
        assert_int_equal(max_int(show.picture.parents[i], -1),
                         parents[i] == i ? -1 : max_int(parents[i], -1));
        assert_int_equal(show.picture.numbers[i], parents[i] == i ? sizes[i] : 0);
        if (parents[i] == i) {
            assert_item(roots++, i);
        }
    }
    assert_int_equal(show.words.structure.count, roots);
}

TEST(union_find_shows_its_own_arrows_sizes_and_shortened_links_through_the_cells_opened)
{
    int32_t shortened = 0;
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        DemoSpec spec = {DEMO_UNION_FIND, .seed = (uint64_t)seed, .knob = 20 + 2 * seed,
                         .field.size = seed % 3};
        begin(&spec);
        const Grid *grid = &show.demo.field.grid;
        for (int32_t i = 0; i < grid_area(grid); i++) {
            const int32_t scattered = i * 11 % grid_area(grid);
            parents[i] = NONE;
            if (grid->tiles[scattered] == TILE_WALL) {
                assert_true(field_edit(&spec, &show.demo, grid_cell(grid, scattered), &(Failure){0}));
            }
        }
        end();
        begin(&spec);
        for (int32_t i = 0; i < grid_area(grid); i++) {
            if (grid->tiles[i] == TILE_FLOOR) {
                assert_shows_forest_with(i);
            }
        }
        for (int32_t i = 0; i < spec.field.edit_count; i++) {
            assert_shows_forest_with(spec.field.edits[i]);
            shortened += shortenings;
        }
        assert_false(advance());
        assert_int_equal(show.words.structure.count, 1);
        end();
    }
    assert_true(shortened > SEEDS);
}

static bool is_in_a_set(Cell cell)
{
    return grid_contains(&show.picture.inks, cell) && picture_ink_at(&show.picture, cell) >= INK_HOME;
}

/* Cells an offset apart have one ink exactly when `sets` has them together. */
static void assert_inks_tell_sets(const UnionFind *sets, int32_t stride, Cell offset)
{
    const Grid *inks = &show.picture.inks;
    const Grid items = {inks->rows / stride, inks->columns / stride, NULL};
    for (int32_t i = 0; i < grid_area(&items); i++) {
        const Cell item = grid_cell(&items, i);
        const Cell other = {item.row + offset.row, item.column + offset.column};
        const Cell a = {stride * (item.row + 1) - 1, stride * (item.column + 1) - 1};
        const Cell b = {stride * (other.row + 1) - 1, stride * (other.column + 1) - 1};
        assert_true(is_in_a_set(a) || sets->links[i] == -1);
        if (is_in_a_set(a) && is_in_a_set(b)) {
            assert_int_equal(picture_ink_at(&show.picture, a) == picture_ink_at(&show.picture, b),
                             union_find_peek(sets, i) == union_find_peek(sets, grid_index(&items, other)));
        }
    }
}

TEST(neighbouring_sets_differ_at_every_step)
{
    static const Cell OFFSETS[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}, {0, 2}, {2, 0}};
    const Maze maze = {.grid = {17, 25, NULL}};
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        const int32_t size = seed == 7 ? FIELD_SIZES - 1 : seed % 4;
        begin(&(DemoSpec){DEMO_UNION_FIND, &maze, (uint64_t)seed, 35, .field.size = size});
        while (advance()) {
            for (int32_t i = 0; i < COUNT_OF(OFFSETS); i++) {
                assert_inks_tell_sets(&show.demo.forest.scan.sets, 1, OFFSETS[i]);
            }
        }
        end();
        for (begin(&(DemoSpec){DEMO_KRUSKAL, &maze, .seed = (uint64_t)seed}); advance();) {
            assert_inks_tell_sets(&show.demo.carver.sets, 2, OFFSETS[0]);
            assert_inks_tell_sets(&show.demo.carver.sets, 2, OFFSETS[1]);
        }
        end();
    }
}

TEST(a_set_with_more_neighbours_than_inks_still_has_its_own)
{
    enum { LENGTH = 500 };
    for (int32_t row = 0; row < 2; row++) {
        UnionFind sets;
        assert_true(union_find_create(&sets, 2 * LENGTH));
        for (int32_t i = 1; i < LENGTH; i++) {
            union_find_join(&sets, row * LENGTH, row * LENGTH + i);
        }
        uint8_t *inks = set_inks_choose(&(SetMap){&sets, 2, LENGTH, NULL});
        for (int32_t i = 0; i < LENGTH; i++) {
            assert_int_not_equal(inks[i], inks[LENGTH + i]);
        }
        free(inks);
        union_find_free(&sets);
    }
}

TEST(descent_lists_the_reached_cells_of_each_row)
{
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        begin(&(DemoSpec){DEMO_DESCENT, .seed = (uint64_t)seed, .field.size = seed % FIELD_SIZES});
        const Grid *grid = &show.demo.field.grid;
        uint32_t reached = 1U << show.demo.field.start.column;
        for (int32_t row = 1; advance(); row++) {
            const uint32_t below = reached | reached << 1 | reached >> 1;
            int32_t count = 0;
            reached = 0;
            for (Cell cell = {row, 0}; cell.column < grid->columns; cell.column++) {
                if ((below >> cell.column & 1U) != 0 && grid_is_floor(grid, cell)) {
                    reached |= 1U << cell.column;
                    assert_item(count++, grid_index(grid, cell));
                }
            }
            assert_int_equal(show.words.structure.count, count);
        }
        end();
    }
}

/* The plain queue holds whole paths, as their names. On the smallest field a column is one digit. */
static void assert_queues_whole_paths(void)
{
    enum { MOST_PATHS = 400, LONGEST_WHOLE = 9 };
    const Maze *field = &show.demo.field;
    Label paths[MOST_PATHS] = {label_number(field->start.column)};
    for (int32_t head = 1, tail = 1; advance(); head++) {
        const char *path = paths[head - 1].text;
        const Cell end = {(int32_t)strlen(path) / 2, path[strlen(path) - 1] - '0'};
        assert_same_cell(show.picture.focus, end);
        for (int32_t column = end.column - 1; column <= end.column + 1; column++) {
            if (grid_is_floor(&field->grid, (Cell){end.row + 1, column})) {
                paths[tail++] = label_of("%s-%d", path, column);
            }
        }
        assert_int_equal(show.words.structure.count, tail - head);
        for (int32_t i = 0; i < show.words.structure.shown; i++) {
            const char *whole = paths[head + i].text;
            assert_string_equal(show.words.structure.items[i].text.text,
                                strlen(whole) > LONGEST_WHOLE ? label_of("…%s", whole + 4).text : whole);
        }
    }
}

TEST(descents_queue_shows_its_paths_and_finds_the_path_of_descent_solve)
{
    int32_t solved = 0;
    for (int32_t seed = 0; seed < 10 * SEEDS; seed++) {
        begin(&(DemoSpec){DEMO_DESCENT_QUEUE, .seed = (uint64_t)seed, .field.size = seed % 3});
        if (seed % 3 == 0) {
            assert_queues_whole_paths();
        }
        while (!show.demo.finished && advance()) {
        }
        const Maze *field = &show.demo.field;
        Cell path[FIELD_MAX_SIDE];
        const int32_t length =
            descent_solve(&(Descent){field->grid, field->start, field->goals.cells[0]}, path);
        assert_int_equal(show.picture.line.count, length);
        for (int32_t i = 0; i < length; i++) {
            assert_same_cell(show.picture.line.cells[i], path[i]);
        }
        assert_lit(length > 0 ? "stop" : "while");
        solved += length > 0;
        end();
    }
    assert_int_in_range(solved, SEEDS, 9 * SEEDS);
}

TEST(descents_queue_says_that_it_gave_up_and_not_that_there_is_no_path)
{
    Maze maze = maze_scattered(20, 20, 0, &(Random){1});
    maze.start = (Cell){0, 10};
    maze.goals.cells[0] = (Cell){19, 10};
    begin(&(DemoSpec){DEMO_DESCENT_QUEUE, &maze, .field.is_maze = true});
    while (advance()) {
    }
    assert_mentions(show.words.sentence.text, "Given up after 10000 paths");
    assert_lit("give up");
    end();
    maze_free(&maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flood_fill_shows_its_queue_from_the_chosen_cell),
        cmocka_unit_test(union_find_shows_its_own_arrows_sizes_and_shortened_links_through_the_cells_opened),
        cmocka_unit_test(neighbouring_sets_differ_at_every_step),
        cmocka_unit_test(a_set_with_more_neighbours_than_inks_still_has_its_own),
        cmocka_unit_test(descent_lists_the_reached_cells_of_each_row),
        cmocka_unit_test(descents_queue_shows_its_paths_and_finds_the_path_of_descent_solve),
        cmocka_unit_test(descents_queue_says_that_it_gave_up_and_not_that_there_is_no_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
