/* Peeling dead ends: where each peeled cell points, in what order they go, and what stays. */
#include "maze/backtrack.h"

#include "support/testing.h"

/* How pictures show each Direction, and then each PeelMark. */
static const char SYMBOLS[] = "<^>vo#.K";

/* Peels the grid that the picture shows, keeping each K, and expects the picture's marks. */
static void assert_peels_to(int32_t columns, const char *picture)
{
    Grid grid;
    CellList keep = {0};
    assert_true(grid_create(&grid, (int32_t)strlen(picture) / columns, columns, TILE_FLOOR));
    for (int32_t i = 0; i < grid_area(&grid); i++) {
        grid.tiles[i] = picture[i] == '#' ? TILE_WALL : TILE_FLOOR;
        assert_true(picture[i] != 'K' || cell_list_push(&keep, grid_cell(&grid, i)));
    }
    Peel peel;
    assert_true(peel_grid(&peel, &grid, &keep));
    for (int32_t i = 0; i < grid_area(&grid); i++) {
        assert_int_equal(SYMBOLS[peel_mark(&peel, grid_cell(&grid, i))], picture[i]);
    }
    peel_free(&peel);
    cell_list_free(&keep);
    grid_free(&grid);
}

TEST(a_peeled_cell_points_at_the_cell_that_it_hung_from)
{
    assert_peels_to(5, "#v###"
                       ">..<<"
                       "#..#^"
                       "##^##");
}

TEST(a_region_without_loops_goes_whole_and_leaves_one_root)
{
    assert_peels_to(5, ">>o#o");
}

TEST(kept_cells_and_the_corridor_between_them_stand)
{
    assert_peels_to(7, ">K..K#K"
                       "##^####");
}

/* Whether the cell's mark names the only neighbour that it has left, or it has none and is a root. */
static bool hangs_as_marked(const Peel *peel, const Grid *left, Cell cell)
{
    bool hangs = grid_is_floor(left, cell) && peel_mark(peel, cell) <= PEEL_ROOT;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        hangs =
            hangs && grid_is_floor(left, cell_step(cell, direction)) == (peel_mark(peel, cell) == direction);
    }
    return hangs;
}

/* A cell with a wrong mark never gets its turn, and so stays floor. */
static void wall_up_peeled_cells(const Peel *peel, Grid *left)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < grid_area(left); i++) {
            if (hangs_as_marked(peel, left, grid_cell(left, i))) {
                left->tiles[i] = TILE_WALL;
                changed = true;
            }
        }
    }
}

TEST(small_steps_peel_only_dead_ends_and_leave_none)
{
    Random random = {1};
    for (int32_t round = 0; round < 200; round++) {
        Grid grid;
        Peel peel;
        const int32_t rows = random_between(&random, 1, 12);
        assert_true(grid_create(&grid, rows, random_between(&random, 1, 12), TILE_FLOOR));
        grid_scatter_walls(&grid, 350, &random);
        assert_true(peel_begin(&peel, &grid, NULL));
        for (bool working = true; working;) {
            working = peel_step(&peel, random_between(&random, 1, 20));
        }
        wall_up_peeled_cells(&peel, &grid);
        for (int32_t i = 0; i < grid_area(&grid); i++) {
            const Cell cell = grid_cell(&grid, i);
            const bool stands = peel_mark(&peel, cell) >= PEEL_STANDING;
            assert_int_equal(stands, grid_is_floor(&grid, cell));
            assert_true(!stands || exits_several(peel_exits(&peel, cell)));
        }
        peel_free(&peel);
        grid_free(&grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_peeled_cell_points_at_the_cell_that_it_hung_from),
        cmocka_unit_test(a_region_without_loops_goes_whole_and_leaves_one_root),
        cmocka_unit_test(kept_cells_and_the_corridor_between_them_stand),
        cmocka_unit_test(small_steps_peel_only_dead_ends_and_leave_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
