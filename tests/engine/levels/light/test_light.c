#include "engine/levels/light/light.h"
#include "support/match.h"
#include "support/oracle.h"
#include "support/testing.h"

static void walk_right(Match *match, int32_t steps)
{
    for (int32_t i = 0; i < steps; i++) {
        match_walk(match, "R");
    }
}

TEST(a_coin_taken_with_the_last_step_saves_the_level_and_the_last_step_may_win)
{
    Match match;
    match_draw(&match, LEVEL_LIGHT, "@.......................C...............E|");
    match_walk(&match, ".U.");
    walk_right(&match, 23);
    assert_int_equal(match.state.own.light.steps_left, 1);
    assert_false(light_reaches_exit(&match.board, &match.state));
    walk_right(&match, 1);
    assert_int_equal(match.state.own.light.steps_left, 16);
    assert_true(match_saw(&match, EVENT_EXIT_SHOWN));
    walk_right(&match, 16);
    assert_int_equal(match.state.outcome, OUTCOME_WON);
    match_free(&match);
}

TEST(doom_is_told_at_once_and_the_last_step_loses)
{
    Match match;
    match_draw(&match, LEVEL_LIGHT, "@.......................E|");
    match_walk(&match, "R");
    assert_false(light_is_doomed(&match.board, &match.state));
    match_walk(&match, "L");
    assert_true(match_saw(&match, EVENT_DOOMED));
    assert_int_equal(match_follow_plan(&match), PLAN_IMPOSSIBLE);
    walk_right(&match, 22);
    assert_int_equal(match.state.outcome, OUTCOME_OUT_OF_STEPS);
    match_free(&match);
}

TEST(a_patrol_turns_back_only_at_dead_ends)
{
    Match match;
    match_draw(&match, LEVEL_LIGHT, "@E#Z...|");
    const int32_t columns[] = {4, 5, 6, 5, 4, 3, 4};
    for (int32_t i = 0; i < COUNT_OF(columns); i++) {
        match_walk(&match, "..");
        assert_same_cell(match.state.zombies[0].cell, (Cell){0, columns[i]});
    }
    match_free(&match);
}

enum { START = 10, EXIT = 11, PLACES = 12 };

/* The beginning of an order of coins. */
typedef struct {
    int32_t place;
    CoinSet taken;
    int32_t moves;
    int32_t least_spare;
    bool greedy;
} Order;

typedef struct {
    int32_t steps[PLACES][PLACES];
    int32_t par;
    int32_t fewest_coins;
    int32_t most_spare;
    bool greed_wins;
    Order open[PLACES * PLACES];
    int32_t open_count;
} Survey;

static void extend(Survey *survey, Order order)
{
    const int32_t *steps = survey->steps[order.place];
    const int32_t left = 24 + 16 * coin_set_size(order.taken) - order.moves;
    if (steps[EXIT] <= left) {
        survey->par = min_int(survey->par, order.moves + steps[EXIT]);
        survey->fewest_coins = min_int(survey->fewest_coins, coin_set_size(order.taken));
        survey->most_spare = max_int(survey->most_spare, min_int(order.least_spare, left - steps[EXIT]));
        survey->greed_wins = survey->greed_wins || order.greedy;
    }
    int32_t nearest = FAR;
    for (int32_t coin = 0; coin < START; coin++) {
        nearest = coin_set_has(order.taken, coin) ? nearest : min_int(nearest, steps[coin]);
    }
    for (int32_t coin = 0; coin < START; coin++) {
        if (!coin_set_has(order.taken, coin) && steps[coin] <= left) {
            survey->open[survey->open_count++] = (Order){
                coin, coin_set_with(order.taken, coin), order.moves + steps[coin],
                min_int(order.least_spare, left - steps[coin]), order.greedy && steps[coin] == nearest};
        }
    }
}

static Survey try_every_order(const Board *board)
{
    Survey survey = {.par = FAR, .fewest_coins = FAR};
    Cell places[PLACES] = {[START] = board->start, [EXIT] = board->exit};
    memcpy(places, board->coins, sizeof board->coins);
    for (int32_t i = 0; i < PLACES * PLACES; i++) {
        survey.steps[i / PLACES][i % PLACES] =
            oracle_steps(&board->grid, places[i / PLACES], places[i % PLACES]);
    }
    extend(&survey, (Order){START, 0, 0, FAR, true});
    while (survey.open_count > 0) {
        extend(&survey, survey.open[--survey.open_count]);
    }
    return survey;
}

static void check_layout(const Board *board)
{
    assert_same_cell((Cell){board->grid.rows, board->grid.columns}, (Cell){21, 49});
    assert_int_in_range(oracle_loops(&board->grid), 10, 55);
    assert_int_equal(board->start.column, 1);
    assert_int_equal(board->exit.column, 47);
    assert_int_equal(board->coin_count, 10);
    assert_int_equal(board->zombie_count, 4);
    Cell taken[15] = {[10] = board->exit};
    memcpy(taken, board->coins, sizeof board->coins);
    for (int32_t i = 0; i < 4; i++) {
        taken[11 + i] = board->zombies[i].cell;
        assert_int_equal(cells_find(taken, 11 + i, taken[11 + i]), -1);
        assert_int_in_range(oracle_steps(&board->grid, board->start, taken[11 + i]), 10, FAR - 1);
    }
}

TEST(boards_need_four_coins_defeat_greed_leave_spare_steps_and_can_be_won)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        Match match;
        match_generate(&match, (Recipe){LEVEL_LIGHT, .seed = seed});
        check_layout(&match.board);
        const Survey survey = try_every_order(&match.board);
        assert_int_equal(match.board.par, survey.par);
        assert_true(survey.fewest_coins >= 4);
        assert_true(survey.most_spare >= 8);
        assert_false(survey.greed_wins);
        assert_int_equal(match_follow_plan(&match), PLAN_FOUND);
        assert_true(match.state.moves >= survey.par);
        match_free(&match);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_coin_taken_with_the_last_step_saves_the_level_and_the_last_step_may_win),
        cmocka_unit_test(doom_is_told_at_once_and_the_last_step_loses),
        cmocka_unit_test(a_patrol_turns_back_only_at_dead_ends),
        cmocka_unit_test(boards_need_four_coins_defeat_greed_leave_spare_steps_and_can_be_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
