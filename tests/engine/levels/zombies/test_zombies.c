#include "engine/mode.h"
#include "support/match.h"
#include "support/oracle.h"
#include "support/testing.h"

TEST(the_map_is_optional_and_costs_no_stars)
{
    Match match;
    match_draw(&match, LEVEL_ZOMBIES, "M.@.E|");
    assert_int_equal(match.board.par, 2);
    match_walk(&match, "LL");
    assert_true(match_saw(&match, EVENT_MAP_TAKEN));
    match_walk(&match, "RRRR");
    assert_int_equal(level_stars(&match.board, &match.state), 3);
    match_free(&match);
}

TEST(zombies_slip_between_walls_and_stay_when_boxed_in)
{
    Match match;
    match_draw(&match, LEVEL_ZOMBIES, "@E#Z##Z|####.##|");
    match_walk(&match, "..");
    assert_same_cell(match.state.zombies[0].cell, (Cell){1, 4});
    assert_same_cell(match.state.zombies[1].cell, (Cell){0, 6});
    match_free(&match);
}

TEST(each_fill_earns_four_zombies_from_four_to_two_hundred)
{
    assert_int_equal(zombies_earned(0), 4);
    assert_int_equal(zombies_earned(7), 28);
    assert_int_equal(zombies_earned(51), 200);
}

static void check_zombies(const Board *board, const Walks *home)
{
    int32_t at_home = 0;
    for (int32_t i = 0; i < board->zombie_count; i++) {
        const Cell cell = board->zombies[i].cell;
        assert_true(grid_is_floor(&board->grid, cell) && (cell.row >= 5 || cell.column >= 5));
        assert_false(cell_equal(cell, board->exit) || cell_equal(cell, board->own.zombies.map));
        for (int32_t other = 0; other < i; other++) {
            assert_false(cell_equal(cell, board->zombies[other].cell));
        }
        at_home += home->at[grid_index(&board->grid, cell)] < FAR;
    }
    int32_t home_size = 0;
    for (int32_t i = 0; i < grid_area(&board->grid); i++) {
        home_size += home->at[i] < FAR;
    }
    assert_int_in_range(at_home, 2, board->wall_permille > 600 ? home_size / 20 : 200);
}

static void check_board(Recipe recipe)
{
    Match match;
    match_generate(&match, recipe);
    const Board *board = &match.board;
    const Grid *grid = &board->grid;
    assert_same_cell((Cell){grid->rows, grid->columns}, (Cell){25, 50});
    assert_same_cell(board->start, (Cell){0, 0});
    assert_same_cell(board->exit, (Cell){24, 49});
    assert_true(board->own.zombies.map.row + board->own.zombies.map.column >= 10);
    const Walks home = oracle_walks(grid, board->start, NO_CELL);
    const Walks round_exit = oracle_walks(grid, board->start, board->exit);
    assert_int_equal(board->par, home.at[grid_index(grid, board->exit)]);
    assert_int_equal(board->own.zombies.par_with_map,
                     round_exit.at[grid_index(grid, board->own.zombies.map)] +
                         oracle_steps(grid, board->own.zombies.map, board->exit));
    assert_int_equal(board->zombie_count, recipe.zombie_count);
    check_zombies(board, &home);
    assert_int_equal(match_follow_plan(&match), PLAN_FOUND);
    assert_true(match.state.tick <= 3 * 60 * 60);
    match_free(&match);
}

TEST(every_probability_and_placement_gives_a_fair_board_that_can_be_won)
{
    static const int32_t ZOMBIE_COUNTS[] = {4, 20, 72, 200};
    uint64_t seed = 0;
    for (int32_t permille = 0; permille <= 1000; permille += 25) {
        for (int32_t i = 0; i < COUNT_OF(ZOMBIE_COUNTS); i++) {
            check_board(
                (Recipe){LEVEL_ZOMBIES, seed++, .wall_permille = permille, .zombie_count = ZOMBIE_COUNTS[i]});
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_map_is_optional_and_costs_no_stars),
        cmocka_unit_test(zombies_slip_between_walls_and_stay_when_boxed_in),
        cmocka_unit_test(each_fill_earns_four_zombies_from_four_to_two_hundred),
        cmocka_unit_test(every_probability_and_placement_gives_a_fair_board_that_can_be_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
