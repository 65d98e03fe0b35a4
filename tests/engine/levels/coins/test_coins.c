#include "engine/level.h"
#include "support/match.h"
#include "support/oracle.h"
#include "support/testing.h"

TEST(the_exit_does_nothing_until_both_coins_are_taken)
{
    Match match;
    match_draw(&match, LEVEL_COINS, "@ECC|");
    match_walk(&match, "RRL");
    assert_int_equal(match.state.outcome, OUTCOME_PLAYING);
    match_walk(&match, "RR");
    assert_true(match_saw(&match, EVENT_EXIT_SHOWN));
    match_walk(&match, "LL");
    assert_true(match_saw(&match, EVENT_WON));
    match_free(&match);
}

TEST(stars_judge_the_chosen_order_of_coins)
{
    Match match;
    match_draw(&match, LEVEL_COINS, "C@..CE|");
    match_walk(&match, "RRRLLLLRRRRR");
    assert_int_equal(match.board.par, 6);
    assert_int_equal(level_stars(&match.board, &match.state), 3);
    match_free(&match);
}

TEST(a_run_turns_corners_and_stops_at_coins_and_junctions_but_not_the_hidden_exit)
{
    Match match;
    match_draw(&match, LEVEL_COINS, "@E.##.|##C...|#####C|");
    const Cell stops[] = {{1, 2}, {1, 5}};
    for (int32_t i = 0; i < COUNT_OF(stops); i++) {
        Direction heading = DIRECTION_RIGHT;
        do {
            assert_true(match_turn(&match, action_step(heading)));
        } while (walk_run_on(&match.board, &match.state, &heading));
        assert_same_cell(match.state.player, stops[i]);
    }
    match_free(&match);
}

TEST(boards_are_perfect_mazes_with_spaced_pieces_and_a_true_par)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        Match match;
        match_generate(&match, (Recipe){LEVEL_COINS, .seed = seed});
        const Board *board = &match.board;
        assert_same_cell((Cell){board->grid.rows, board->grid.columns}, (Cell){21, 70});
        assert_int_equal(oracle_loops(&board->grid), 0);
        const Cell pieces[] = {board->start, board->coins[0], board->coins[1], board->exit};
        int32_t steps[4][4];
        for (int32_t a = 0; a < 4; a++) {
            for (int32_t b = a + 1; b < 4; b++) {
                steps[a][b] = oracle_steps(&board->grid, pieces[a], pieces[b]);
                assert_true(steps[a][b] >= 20);
            }
        }
        assert_int_equal(board->par,
                         steps[1][2] + min_int(steps[0][1] + steps[2][3], steps[0][2] + steps[1][3]));
        assert_int_in_range(board->par, 150, 350);
        assert_int_equal(match_follow_plan(&match), PLAN_FOUND);
        assert_int_equal(match.state.moves, board->par);
        match_free(&match);
    }
}

TEST(a_run_stops_short_of_a_cell_that_a_zombie_is_about_to_take)
{
    Match match;
    match_draw(&match, LEVEL_LIGHT, "@..Z|###E|");
    Direction heading = DIRECTION_RIGHT;
    match_walk(&match, "R");
    match.state.zombies[0].next = (Cell){1, 3};
    assert_true(walk_run_on(&match.board, &match.state, &heading));
    match.state.zombies[0].next = (Cell){0, 2};
    assert_false(walk_run_on(&match.board, &match.state, &heading));
    match_free(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_exit_does_nothing_until_both_coins_are_taken),
        cmocka_unit_test(stars_judge_the_chosen_order_of_coins),
        cmocka_unit_test(a_run_turns_corners_and_stops_at_coins_and_junctions_but_not_the_hidden_exit),
        cmocka_unit_test(boards_are_perfect_mazes_with_spaced_pieces_and_a_true_par),
        cmocka_unit_test(a_run_stops_short_of_a_cell_that_a_zombie_is_about_to_take),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
