/* Hints and turn-based play, by key events. */
#include "app/support/player.h"

static void follow_the_hint(Player *player)
{
    const Hint hint = player->app.play.scene.hint;
    assert_int_equal(hint.result, PLAN_FOUND);
    for (int32_t turn = 1; turn < hint.count; turn++) {
        player_turn(player, action_towards(hint.cells[turn - 1], hint.cells[turn]));
    }
}

TEST(following_hints_wins_among_zombies_and_costs_the_third_star)
{
    static const char *const GAMES[] = {"--seed 4 --level 3 --wall-probability .45 --zombies 60 --turn-based",
                                        "--seed 4 --level 4"};
    for (int32_t i = 0; i < COUNT_OF(GAMES); i++) {
        Player *player = player_open(GAMES[i]);
        const Game *game = &player->app.play.game;
        int32_t asked = 0;
        for (; asked < 40 && game->tries[0].score.outcome == OUTCOME_PLAYING; asked++) {
            player_tap(player, SDL_SCANCODE_F2);
            assert_sees(player, "Hint: ");
            follow_the_hint(player);
        }
        assert_int_equal(game->tries[0].score.outcome, OUTCOME_WON);
        assert_int_equal(game->tries[0].score.hints, asked);
        assert_int_in_range(game->tries[0].score.stars, 1, 2);
        player_close(player);
    }
}

TEST(a_hint_stops_time_until_the_next_key_and_asking_twice_counts_once)
{
    Player *player = player_open("--seed 5 --level 3 --wall-probability .3");
    player_turn(player, action_wait());
    player_tap(player, SDL_SCANCODE_F2);
    const int32_t tick = player_state(player)->tick;
    player_wait(player, 500);
    player_tap(player, SDL_SCANCODE_F2);
    assert_int_equal(player_state(player)->tick, tick);
    assert_int_equal(player_state(player)->hints, 1);
    player_turn(player, action_wait());
    assert_int_equal(player_state(player)->tick, tick + TURN_TICKS);
    player_close(player);
}

TEST(hinted_fills_win_level_2_at_par)
{
    Player *player = player_open("--seed 9 --level 2 --turn-based");
    const int32_t par = player_board(player)->par;
    for (int32_t fill = 0; fill < par; fill++) {
        player_tap(player, SDL_SCANCODE_F2);
        player_tap(player, SDL_SCANCODE_RETURN);
    }
    assert_int_equal(player_state(player)->outcome, OUTCOME_WON);
    player_close(player);
}

TEST(a_hint_says_that_no_win_is_left_when_the_steps_cannot_last)
{
    Player *player = player_open("--seed 2026 --level 4 --turn-based");
    for (int32_t step = 0; step < 20; step++) {
        player_turn(player, action_step(step % 2 == 0 ? DIRECTION_UP : DIRECTION_DOWN));
    }
    assert_sees(player, "The light cannot last");
    player_tap(player, SDL_SCANCODE_F2);
    assert_sees(player, "No win is left");
    player_tap(player, SDL_SCANCODE_R);
    assert_int_equal(player_state(player)->own.light.steps_left, 24);
    player_close(player);
}

TEST(in_turn_based_play_each_action_is_15_ticks_and_a_bump_is_none)
{
    Player *player = player_open("--seed 5 --level 3 --wall-probability 0 --turn-based");
    player_tap(player, SDL_SCANCODE_UP);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_UP);
    player_tap(player, SDL_SCANCODE_SPACE);
    player_tap(player, SDL_SCANCODE_DOWN);
    player_wait(player, 1500);
    assert_same_cell(player_state(player)->player, (Cell){1, 1});
    assert_int_equal(player_state(player)->tick, 3 * TURN_TICKS);
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(following_hints_wins_among_zombies_and_costs_the_third_star),
        cmocka_unit_test(a_hint_stops_time_until_the_next_key_and_asking_twice_counts_once),
        cmocka_unit_test(hinted_fills_win_level_2_at_par),
        cmocka_unit_test(a_hint_says_that_no_win_is_left_when_the_steps_cannot_last),
        cmocka_unit_test(in_turn_based_play_each_action_is_15_ticks_and_a_bump_is_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
