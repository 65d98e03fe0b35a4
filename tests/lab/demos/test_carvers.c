/* At every step, a carver shows the structure that a plain reference rebuilds from the steps alone. */
#include "app/support/lab_show.h"
#include "support/testing.h"

enum { SEEDS = 12, ROWS = 21, COLUMNS = 25, AREA = ROWS * COLUMNS };

static const Maze SIZE = {.grid = {ROWS, COLUMNS, NULL}};

typedef struct {
    Cell cells[AREA];
    int32_t count;
    bool open[AREA];
} Reference;

/* Each of these returns words of the line that should be lit. */
static const char *follow_backtracker(Reference *plain, CarveStep step)
{
    if (step.kind == CARVE_RETREATED) {
        assert_same_cell(plain->cells[--plain->count], step.from);
        return "pop";
    }
    plain->cells[plain->count++] = step.to;
    return step.kind == CARVE_STARTED ? "open a" : "dig";
}

static const char *follow_prim(Reference *plain, CarveStep step)
{
    if (step.kind == CARVE_JOINED) {
        const int32_t position = cells_find(plain->cells, plain->count, step.to);
        assert_true(position >= 0);
        plain->cells[position] = plain->cells[--plain->count];
    }
    const char *line = "dig";
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Cell next = cell_step(cell_step(step.to, direction), direction);
        if (grid_contains(&SIZE.grid, next) && !plain->open[grid_index(&SIZE.grid, next)] &&
            cells_find(plain->cells, plain->count, next) < 0) {
            plain->cells[plain->count++] = next;
            line = "add its";
        }
    }
    return step.kind == CARVE_STARTED ? "open a" : line;
}

static const char *follow_wilson(Reference *plain, CarveStep step)
{
    if (step.kind == CARVE_STARTED) {
        return "middle";
    }
    if (step.kind != CARVE_WALKED) {
        plain->count--;
        return step.kind == CARVE_ERASED ? "erase" : "open the walk";
    }
    if (plain->open[grid_index(&SIZE.grid, step.to)]) {
        return "meets the maze";
    }
    if (cells_find(plain->cells, plain->count, step.to) < 0) {
        plain->cells[plain->count++] = step.to;
    }
    return cell_equal(step.from, step.to) ? "begin" : "step to";
}

static void assert_follows(DemoKind kind, const char *(*follow)(Reference *, CarveStep))
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Reference plain = {0};
        Show show;
        show_begin(&show, &(DemoSpec){.kind = kind, .maze = &SIZE, .seed = seed});
        while (show_step(&show)) {
            const CarveStep step = show.demo.carved;
            assert_lit(&show, follow(&plain, step));
            plain.open[grid_index(&SIZE.grid, step.to)] |=
                step.kind == CARVE_STARTED || step.kind == CARVE_JOINED;
            assert_structure(&show, plain.cells, plain.count);
        }
        assert_lit(&show, "while");
        assert_structure(&show, plain.cells, 0);
        show_end(&show);
    }
}

TEST(the_stack_the_frontier_and_the_walk_are_shown_in_order)
{
    assert_follows(DEMO_BACKTRACKER, follow_backtracker);
    assert_follows(DEMO_PRIM, follow_prim);
    assert_follows(DEMO_WILSON, follow_wilson);
}

/* `sets` names each square's set; walls are alone in theirs. */
static void assert_forest(const Picture *picture, const int32_t *sets)
{
    int32_t sizes[AREA] = {0};
    for (int32_t i = 0; i < AREA; i++) {
        sizes[sets[i]]++;
    }
    int32_t roots[AREA] = {0};
    for (int32_t i = 0; i < AREA; i++) {
        const int32_t parent = picture->parents[i];
        assert_int_equal(sets[parent < 0 ? i : parent], sets[i]);
        assert_int_equal(picture->numbers[i], parent < 0 && sizes[sets[i]] > 1 ? sizes[sets[i]] : 0);
        roots[sets[i]] += parent < 0;
        const Cell room = grid_cell(&SIZE.grid, i);
        for (Direction way = 0; room.row % 2 == 1 && room.column % 2 == 1 && way < DIRECTION_COUNT; way++) {
            const Cell next = cell_step(cell_step(room, way), way);
            if (grid_contains(&SIZE.grid, next)) {
                assert_int_equal(picture_ink_at(picture, room) == picture_ink_at(picture, next),
                                 sets[i] == sets[grid_index(&SIZE.grid, next)]);
            }
        }
    }
    for (int32_t i = 0; i < AREA; i++) {
        assert_int_equal(roots[sets[i]], 1);
    }
}

TEST(kruskal_tries_the_wall_that_it_showed_as_next_and_shows_its_forest)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        int32_t sets[AREA];
        for (int32_t i = 0; i < AREA; i++) {
            sets[i] = i;
        }
        Show show;
        show_begin(&show, &(DemoSpec){.kind = DEMO_KRUSKAL, .maze = &SIZE, .seed = seed});
        for (Structure before = show.words.structure; show_step(&show); before = show.words.structure) {
            const CarveStep step = show.demo.carved;
            const Cell wall = {(step.from.row + step.to.row) / 2, (step.from.column + step.to.column) / 2};
            assert_string_equal(before.items[before.next].text.text, structure_cell_text(wall).text);
            assert_int_equal(show.words.structure.count, before.count - 1);
            for (int32_t i = 1; i < before.shown; i++) {
                assert_string_equal(before.items[i].text.text, show.words.structure.items[i - 1].text.text);
            }
            const int32_t kept = sets[grid_index(&SIZE.grid, step.from)];
            const int32_t merged = sets[grid_index(&SIZE.grid, step.to)];
            assert_lit(&show, kept == merged ? "leave" : "open it");
            for (int32_t i = 0; i < AREA; i++) {
                sets[i] = sets[i] == merged ? kept : sets[i];
            }
            assert_forest(&show.picture, sets);
        }
        show_end(&show);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stack_the_frontier_and_the_walk_are_shown_in_order),
        cmocka_unit_test(kruskal_tries_the_wall_that_it_showed_as_next_and_shows_its_forest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
