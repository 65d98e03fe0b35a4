/* Winding a demo back shows what stepping forwards showed, within a bound on memory. */
#include "app/support/lab_mazes.h"
#include "base/random.h"
#include "lab/demos/lecture.h"
#include "support/testing.h"

enum { MOST_STEPS = 1500, SHORT_INTERVAL = 37, RUNS = 60 };

static uint64_t add_cell(uint64_t hash, Cell cell)
{
    return hash_add(hash_add(hash, (uint64_t)cell.row), (uint64_t)cell.column);
}

static uint64_t add_text(uint64_t hash, const char *text)
{
    for (; *text != '\0'; text++) {
        hash = hash_add(hash, (uint8_t)*text);
    }
    return hash;
}

/* Of the picture, the sentence, the figures, the lit line and the structure. */
static uint64_t fingerprint(Demo *demo)
{
    Picture picture = {0};
    Commentary words;
    assert_true(demo_show(demo, &picture, &words));
    uint64_t hash = add_cell(0, picture.focus);
    for (int32_t i = 0; i < grid_area(&picture.inks); i++) {
        hash = hash_add(hash, picture.inks.tiles[i]);
        hash = picture.numbers != NULL ? hash_add(hash, (uint64_t)picture.numbers[i]) : hash;
        hash = picture.parents != NULL ? hash_add(hash, (uint64_t)picture.parents[i]) : hash;
    }
    for (int32_t i = 0; i < picture.line.count; i++) {
        hash = add_cell(hash, picture.line.cells[i]);
    }
    hash = add_text(hash, words.sentence.text);
    for (int32_t i = 0; i < COUNT_OF(words.gauges); i++) {
        hash = hash_add(hash, (uint64_t)words.gauges[i].value);
    }
    hash = hash_add(hash_add(hash, (uint64_t)words.line), (uint64_t)words.structure.count);
    for (int32_t i = 0; i < words.structure.shown; i++) {
        const StructureItem *item = &words.structure.items[i];
        hash = hash_add(add_text(add_text(hash, item->text.text), item->note.text), item->is_new);
    }
    picture_free(&picture);
    return hash;
}

/* An interval of 0 leaves the stepper its own. Each stop is compared with a demo that has only gone forwards.
 */
static void assert_runs_both_ways(const DemoSpec *spec, int64_t interval, int32_t last, int32_t windings)
{
    Stepper stepper;
    Random random = {spec->seed};
    assert_true(stepper_begin(&stepper, spec));
    stepper.interval = interval > 0 ? interval : stepper.interval;
    int64_t target = last;
    for (int32_t i = 0; i < windings; i++) {
        stepper_aim(&stepper, target);
        while (!stepper_run(&stepper, 100)) {
        }
        Demo forwards;
        assert_true(demo_begin(&forwards, spec));
        while (forwards.steps < target && demo_step(&forwards)) {
        }
        assert_int_equal(stepper.demo.steps, forwards.steps);
        assert_int_equal(fingerprint(&stepper.demo), fingerprint(&forwards));
        demo_free(&forwards);
        last = stepper.demo.finished ? (int32_t)stepper.demo.steps : last;
        const int64_t edge = stepper.demo.steps / stepper.interval * stepper.interval;
        const int64_t choices[] = {stepper.demo.steps - 1, edge, edge - 1, random_below(&random, last + 2)};
        target = choices[i % COUNT_OF(choices)];
    }
    stepper_free(&stepper);
}

TEST(every_demo_runs_to_any_step_on_grids_and_line_art)
{
    Maze mazes[] = {maze_scattered(14, 18, 250, &(Random){3}), maze_of_rooms(9, 4)};
    for (int32_t i = 0; i < COUNT_OF(mazes); i++) {
        for (DemoKind kind = 0; kind < DEMO_COUNT; kind++) {
            assert_runs_both_ways(&(DemoSpec){kind, &mazes[i], 5, .knob = 15},
                                  kind == DEMO_DESCENT ? 3 : SHORT_INTERVAL, MOST_STEPS, RUNS);
        }
        maze_free(&mazes[i]);
    }
}

TEST(a_large_maze_runs_across_the_steppers_own_snapshots)
{
    Maze maze = maze_of_rooms(75, 6);
    for (DemoKind kind = 0; kind < DEMO_COUNT; kind++) {
        if (demo_info(kind)->makes_maze || !demo_info(kind)->has_seed) {
            assert_runs_both_ways(&(DemoSpec){kind, &maze, 7, .knob = 200}, 0, 20000, 8);
        }
    }
    maze_free(&maze);
}

TEST(stepping_back_costs_at_most_30_mib_on_the_largest_maze)
{
    Maze maze = maze_scattered(LAB_MAX_SIDE, LAB_MAX_SIDE, 0, &(Random){1});
    for (DemoKind kind = 0; kind < DEMO_COUNT; kind++) {
        Stepper stepper;
        assert_true(stepper_begin(&stepper, &(DemoSpec){kind, &maze, 1, .knob = 50}));
        assert_int_in_range(SNAPSHOTS * stepper.snapshot_size, 1, 30 << 20);
        stepper_free(&stepper);
    }
    maze_free(&maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_demo_runs_to_any_step_on_grids_and_line_art),
        cmocka_unit_test(a_large_maze_runs_across_the_steppers_own_snapshots),
        cmocka_unit_test(stepping_back_costs_at_most_30_mib_on_the_largest_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
