/* The Lab's answers about solutions, against trying every path. */
#include "app/support/lab_mazes.h"
#include "lab/demos/inquiry.h"
#include "lab/editors/draft.h"
#include "support/testing.h"

enum { MOST_SQUARES = 64, MOST_SOLUTIONS = 256 };

typedef struct {
    Cell cells[MOST_SQUARES];
    int32_t count;
} Route;

typedef struct {
    Route routes[MOST_SOLUTIONS];
    int32_t count;
} Routes;

static void try_every_path(const Maze *maze, int32_t limit, Routes *found)
{
    Route path = {{maze->start}, 1};
    int32_t tried[MOST_SQUARES] = {0};
    while (path.count > 0) {
        const Cell end = path.cells[path.count - 1];
        const bool arrived = cell_equal(end, maze->goals.cells[0]);
        if (arrived && maze_length_in_places(maze, path.count) <= limit) {
            assert_true(found->count < MOST_SOLUTIONS);
            found->routes[found->count++] = path;
        }
        if (arrived || tried[path.count] == DIRECTION_COUNT) {
            tried[path.count--] = 0;
            continue;
        }
        const Cell next = cell_step(end, (Direction)tried[path.count]++);
        if (grid_is_floor(&maze->grid, next) && cells_find(path.cells, path.count, next) < 0) {
            path.cells[path.count++] = next;
        }
    }
}

static void finish(Inquiry *inquiry)
{
    while (inquiry_is_working(inquiry)) {
        inquiry_work(inquiry);
    }
}

TEST(the_count_and_each_solution_match_brute_force_in_any_order)
{
    Random random = {1};
    Inquiry inquiry = {0};
    for (int32_t round = 0; round < 150; round++) {
        Maze maze = round % 4 == 0 ? maze_of_rooms(3, (uint64_t)round) : maze_scattered(4, 4, 200, &random);
        const int32_t limit = round % 3 == 0 ? ANY_LENGTH : 1 + random_below(&random, 16);
        Routes *found = calloc(1, sizeof *found);
        assert_non_null(found);
        try_every_path(&maze, limit, found);
        assert_true(inquiry_begin(&inquiry, &maze, limit));
        finish(&inquiry);
        assert_int_equal(inquiry.status, TALLY_DONE);
        assert_int_equal(strtol(inquiry_count(&inquiry), NULL, 10), found->count);
        for (int32_t i = 0; i < 10; i++) {
            const int32_t wanted = 1 + random_below(&random, found->count + 2);
            inquiry_want(&inquiry, wanted);
            finish(&inquiry);
            assert_int_equal(inquiry.shown, min_int(wanted, found->count));
            if (inquiry.shown > 0) {
                const Route *route = &found->routes[inquiry.shown - 1];
                assert_int_equal(inquiry.solution.count, route->count);
                assert_memory_equal(inquiry.solution.cells, route->cells,
                                    (size_t)route->count * sizeof(Cell));
            }
        }
        inquiry_free(&inquiry);
        free(found);
        maze_free(&maze);
    }
}

TEST(cancelling_endless_work_keeps_what_was_found)
{
    Maze maze;
    Inquiry inquiry = {0};
    assert_true(maze_make_blank(&maze, 20, 20));
    assert_true(inquiry_begin(&inquiry, &maze, 60));
    inquiry_work(&inquiry);
    inquiry_want(&inquiry, INT64_MAX);
    inquiry_work(&inquiry);
    assert_true(inquiry_is_working(&inquiry));
    inquiry_cancel(&inquiry);
    assert_false(inquiry_is_working(&inquiry));
    assert_int_equal(inquiry.status, TALLY_CANCELLED);
    assert_int_equal(inquiry.shown, 1);
    inquiry_want(&inquiry, 2);
    finish(&inquiry);
    assert_int_equal(inquiry.shown, 2);
    inquiry_free(&inquiry);
    maze_free(&maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_count_and_each_solution_match_brute_force_in_any_order),
        cmocka_unit_test(cancelling_endless_work_keeps_what_was_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
