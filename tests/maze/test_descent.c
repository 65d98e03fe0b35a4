/* Descent's solver against a queue of partial paths, and the odds of its generator. */
#include "maze/descent.h"
#include "support/testing.h"

enum { LARGEST = 7, MOST_PATHS = 1200 };

typedef struct {
    Cell cells[LARGEST];
    int32_t length;
} Walk;

/* The rule as it is written: the first path that a breadth-first queue of partial paths completes. */
static Walk first_by_queue(const Descent *descent)
{
    static Walk queue[MOST_PATHS];
    int32_t tail = 0;
    queue[tail++] = (Walk){{descent->source}, 1};
    for (int32_t head = 0; head < tail; head++) {
        const Cell end = queue[head].cells[queue[head].length - 1];
        if (cell_equal(end, descent->destination)) {
            return queue[head];
        }
        for (Cell next = {end.row + 1, end.column - 1}; next.column <= end.column + 1; next.column++) {
            if (grid_is_floor(&descent->grid, next)) {
                queue[tail] = queue[head];
                queue[tail].cells[queue[tail].length++] = next;
                tail++;
            }
        }
    }
    return (Walk){0};
}

static int32_t solve(const Descent *descent, Cell *path)
{
    const int32_t length = descent_solve(descent, path);
    assert_true(length >= 0);
    return length;
}

TEST(the_path_is_the_one_that_a_queue_finds_first)
{
    Random random = {1};
    int32_t solved = 0;
    for (int32_t round = 0; round < 4000; round++) {
        Descent descent;
        const int32_t size = random_between(&random, 3, LARGEST);
        assert_true(grid_create(&descent.grid, size, size, TILE_FLOOR));
        grid_scatter_walls(&descent.grid, 250, &random);
        descent.source = grid_random_cell(&descent.grid, &random);
        descent.destination = grid_random_cell(&descent.grid, &random);
        grid_set(&descent.grid, descent.source, TILE_FLOOR);
        grid_set(&descent.grid, descent.destination, TILE_FLOOR);
        const Walk expected = first_by_queue(&descent);
        Cell path[LARGEST];
        assert_int_equal(solve(&descent, path), expected.length);
        for (int32_t i = 0; i < expected.length; i++) {
            assert_same_cell(path[i], expected.cells[i]);
        }
        solved += expected.length > 2;
        grid_free(&descent.grid);
    }
    assert_true(solved > 400);
}

TEST(two_single_mazes_in_three_have_a_path_at_every_size)
{
    static const int32_t SIZES[] = {3, 4, 9, 60, 100};
    for (int32_t i = 0; i < COUNT_OF(SIZES); i++) {
        int32_t with_path = 0;
        for (uint64_t seed = 0; seed < 300; seed++) {
            Descent descent;
            Cell path[100];
            assert_true(descent_make_single(&descent, SIZES[i], seed));
            assert_true(descent.source.row == 0 && grid_is_floor(&descent.grid, descent.source));
            assert_true(descent.destination.row == SIZES[i] - 1 &&
                        grid_is_floor(&descent.grid, descent.destination));
            with_path += solve(&descent, path) > 0;
            grid_free(&descent.grid);
        }
        assert_int_in_range(with_path, 175, 225);
    }
}

TEST(every_maze_of_a_set_has_a_path_and_a_size_from_3_to_9)
{
    uint32_t sizes = 0;
    for (int32_t i = 0; i < 300; i++) {
        Descent descent;
        Cell path[32];
        assert_true(descent_make_for_set(&descent, i % 10, (uint64_t)i / 10));
        assert_int_equal(solve(&descent, path), descent.grid.rows);
        sizes |= 1U << descent.grid.rows;
        grid_free(&descent.grid);
    }
    assert_int_equal(sizes, 0x3F8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_path_is_the_one_that_a_queue_finds_first),
        cmocka_unit_test(two_single_mazes_in_three_have_a_path_at_every_size),
        cmocka_unit_test(every_maze_of_a_set_has_a_path_and_a_size_from_3_to_9),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
