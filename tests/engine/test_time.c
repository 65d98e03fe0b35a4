#include "support/match.h"
#include "support/testing.h"

TEST(the_clock_starts_with_the_first_step_or_wait)
{
    Match match;
    match_draw(&match, LEVEL_ZOMBIES, "@..E|");
    match_idle(&match, 100);
    assert_false(match_tick(&match, action_step(DIRECTION_UP)));
    assert_true(match_saw(&match, EVENT_BUMPED));
    assert_int_equal(match.state.tick, 0);
    match_walk(&match, ".U");
    assert_int_equal(match.state.tick, 30);
    assert_int_equal(match.state.moves, 0);
    match_free(&match);
}

TEST(the_player_moves_one_cell_in_six_ticks)
{
    Match match;
    match_draw(&match, LEVEL_ZOMBIES, "@.....E|");
    for (int32_t tick = 0; tick < 20; tick++) {
        assert_int_equal(match_tick(&match, action_step(DIRECTION_RIGHT)), tick % 6 == 0);
    }
    match_free(&match);
}

TEST(zombies_take_the_shown_step_every_thirty_ticks_whatever_the_player_does)
{
    Match match;
    match_draw(&match, LEVEL_ZOMBIES, "@.E#...|...#.Z.|...#...|");
    const State fresh = match.state;
    for (int32_t tick = 1; tick <= 300; tick++) {
        const Zombie before = match.state.zombies[0];
        match_tick(&match, action_wait());
        assert_same_cell(match.state.zombies[0].cell, tick % 30 == 0 ? before.next : before.cell);
        assert_false(cell_equal(before.next, before.cell));
    }
    const Cell end = match.state.zombies[0].cell;
    match.state = fresh;
    match_walk(&match, "DRDLUUDRDLUUDRDLUUDR");
    assert_same_cell(match.state.zombies[0].cell, end);
    match_free(&match);
}

TEST(nobody_swaps_cells_with_a_zombie)
{
    Match match;
    match_draw(&match, LEVEL_ZOMBIES, "E@Z|");
    match_tick(&match, action_wait());
    match_idle(&match, 28);
    match_tick(&match, action_step(DIRECTION_RIGHT));
    assert_true(match_saw(&match, EVENT_CAUGHT));
    assert_false(match_tick(&match, action_wait()));
    assert_int_equal(match.state.tick, 30);
    match_free(&match);
}

TEST(contact_loses_even_on_the_exit)
{
    for (int32_t tick = 29; tick <= 31; tick++) {
        Match match;
        match_draw(&match, LEVEL_ZOMBIES, "@EZ|");
        match_tick(&match, action_wait());
        match_idle(&match, tick - 2);
        match_tick(&match, action_step(DIRECTION_RIGHT));
        assert_int_equal(match.state.outcome, tick < 30 ? OUTCOME_WON : OUTCOME_CAUGHT);
        match_free(&match);
    }
}

TEST(stars_end_at_fifteen_and_fifty_percent_over_the_best)
{
    static const int32_t STARS_BY_DETOURS[] = {3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 1};
    for (int32_t detours = 0; detours < COUNT_OF(STARS_BY_DETOURS); detours++) {
        Match match;
        match_draw(&match, LEVEL_ZOMBIES, "@.......................................E|");
        assert_int_equal(match.board.par, 40);
        for (int32_t i = 0; i < detours; i++) {
            match_walk(&match, "RL");
        }
        assert_int_equal(level_stars(&match.board, &match.state), 0);
        match_follow_plan(&match);
        assert_int_equal(level_stars(&match.board, &match.state), STARS_BY_DETOURS[detours]);
        match_free(&match);
    }
}

TEST(one_percent_past_either_limit_costs_a_star)
{
    enum { PAR = 100 };
    static const int32_t MOVES_AND_STARS[][2] = {{115, 3}, {116, 2}, {150, 2}, {151, 1}};
    char picture[PAR + sizeof "E|"] = "@CC";
    memset(picture + strlen("@CC"), '.', PAR - strlen("@CC"));
    memcpy(picture + PAR, "E|", sizeof "E|");
    Match match;
    match_draw(&match, LEVEL_COINS, picture);
    match_follow_plan(&match);
    assert_int_equal(match.state.moves, PAR);
    for (int32_t i = 0; i < COUNT_OF(MOVES_AND_STARS); i++) {
        match.state.moves = MOVES_AND_STARS[i][0];
        assert_int_equal(level_stars(&match.board, &match.state), MOVES_AND_STARS[i][1]);
    }
    match_free(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_starts_with_the_first_step_or_wait),
        cmocka_unit_test(the_player_moves_one_cell_in_six_ticks),
        cmocka_unit_test(zombies_take_the_shown_step_every_thirty_ticks_whatever_the_player_does),
        cmocka_unit_test(nobody_swaps_cells_with_a_zombie),
        cmocka_unit_test(contact_loses_even_on_the_exit),
        cmocka_unit_test(stars_end_at_fifteen_and_fifty_percent_over_the_best),
        cmocka_unit_test(one_percent_past_either_limit_costs_a_star),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
