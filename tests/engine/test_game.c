#include "engine/game.h"
#include "support/games.h"
#include "support/testing.h"

static void win(Game *game)
{
    Plan plan;
    Events events;
    level_plan(game_board(game), &game->state, &plan);
    for (int32_t tick = 0; tick < plan.count * TURN_TICKS; tick++) {
        game_tick(game, tick % TURN_TICKS == 0 ? plan.actions[tick / TURN_TICKS] : NO_ACTION, &events);
    }
    assert_int_equal(game_try(game)->score.outcome, OUTCOME_WON);
}

static bool same_walls(const Board *a, const Board *b)
{
    return memcmp(a->grid.tiles, b->grid.tiles, (size_t)grid_area(&a->grid)) == 0;
}

TEST(the_campaign_ends_after_level_four_and_boards_ignore_where_it_began)
{
    Game game;
    games_begin(&game, CAMPAIGN_FROM(0, 7));
    int32_t moves = 0;
    for (int32_t stage = 0; stage < 4; stage++) {
        Game late;
        games_begin(&late, CAMPAIGN_FROM(stage, 7));
        assert_true(same_walls(game_board(&game), game_board(&late)));
        game_free(&late);
        assert_false(game_is_won(&game));
        win(&game);
        moves += game.state.moves;
        if (stage < 3) {
            games_enter(&game, stage + 1, false);
        }
    }
    assert_true(game_is_won(&game));
    assert_int_equal(game_totals(&game).stages_won, 4);
    assert_int_equal(game_totals(&game).moves, moves);
    game_free(&game);
}

TEST(tries_are_counted_on_the_same_board_or_a_new_one)
{
    Game game;
    Failure failure;
    games_begin(&game, CAMPAIGN_FROM(0, 7));
    const Board *first = game_board(&game);
    win(&game);
    assert_true(game_retry(&game, 0, &failure));
    assert_ptr_equal(game_board(&game), first);
    assert_int_equal(game.state.moves, 0);
    games_enter(&game, 0, true);
    assert_false(same_walls(game_board(&game), first));
    assert_int_equal(game_tries_at(&game, 0), 3);
    assert_false(game_retry(&game, 1, &failure));
    game_free(&game);
}

TEST(the_latest_win_of_level_two_sets_the_zombies_up_to_the_cap)
{
    Game game;
    Events events;
    Failure failure;
    games_begin(&game, CAMPAIGN_FROM(1, 7));
    assert_int_equal(game_recipe(&game, 2, false).zombie_count, 4);
    const Board *board = game_board(&game);
    for (int32_t i = 0; i < grid_area(&board->grid) && game.state.moves <= 50; i++) {
        if (board->own.flood.regions.sizes[board->own.flood.regions.numbers[i]] == 1) {
            game_tick(&game, action_fill(grid_cell(&board->grid, i)), &events);
        }
    }
    win(&game);
    assert_true(game_zombies_capped(&game));
    assert_int_equal(game_recipe(&game, 2, false).zombie_count, 200);
    assert_true(game_retry(&game, 1, &failure));
    win(&game);
    assert_false(game_zombies_capped(&game));
    assert_int_equal(game_recipe(&game, 2, true).zombie_count, 4 * game.state.moves);
    game_free(&game);
}

TEST(fifty_fills_earn_the_most_zombies_and_only_more_are_capped)
{
    Game game;
    games_begin(&game, CAMPAIGN_FROM(STAGE_FLOOD, 7));
    for (int32_t moves = 50; moves <= 51; moves++) {
        game_set_state(&game, &(State){.outcome = OUTCOME_WON, .moves = moves}, &(History){0});
        assert_int_equal(game_recipe(&game, STAGE_ZOMBIES, false).zombie_count, 200);
        assert_int_equal(game_zombies_capped(&game), moves == 51);
    }
    game_free(&game);
}

/* `allowed` has a letter for each level and one for past the last: y where the next try may be. */
static void assert_may_enter(const Game *game, const char *allowed)
{
    for (int32_t stage = 0; stage <= CAMPAIGN_STAGES; stage++) {
        assert_int_equal(game_may_enter(game, stage), allowed[stage] == 'y');
    }
}

TEST(a_win_opens_the_next_level_and_only_level_three_leads_back)
{
    static const char *const BEFORE_AND_AFTER[CAMPAIGN_STAGES][2] = {
        {"y----", "yy---"}, {"-y---", "-yy--"}, {"-yy--", "-yyy-"}, {"---y-", "---y-"}};
    for (int32_t stage = 0; stage < CAMPAIGN_STAGES; stage++) {
        Game game;
        games_begin(&game, CAMPAIGN_FROM(stage, 7));
        assert_may_enter(&game, BEFORE_AND_AFTER[stage][0]);
        win(&game);
        assert_may_enter(&game, BEFORE_AND_AFTER[stage][1]);
        game_free(&game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_campaign_ends_after_level_four_and_boards_ignore_where_it_began),
        cmocka_unit_test(tries_are_counted_on_the_same_board_or_a_new_one),
        cmocka_unit_test(the_latest_win_of_level_two_sets_the_zombies_up_to_the_cap),
        cmocka_unit_test(fifty_fills_earn_the_most_zombies_and_only_more_are_capped),
        cmocka_unit_test(a_win_opens_the_next_level_and_only_level_three_leads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
