/* How keys become steps, and how frames become ticks. */
#include "app/support/player.h"
#include "support/match.h"

static const char CORRIDORS[] = "@..............|"
                                "####.#########.|"
                                "####.###CCE....|";

static Player *open_corridors_with(const char *flags)
{
    Player *player = player_open(flags);
    Match match;
    Failure failure;
    match_draw(&match, LEVEL_COINS, CORRIDORS);
    assert_true(game_play(&player->app.play.game, 0, &match.board, &failure));
    play_show_try(&player->app.play, &PARTS, player->now);
    screen_begin_afresh(player_screen(player));
    screens_settle(&player->app.shell);
    return player;
}

static Player *open_corridors(void)
{
    return open_corridors_with("--seed 1 --level 1");
}

static void hold(Player *player, SDL_Scancode key, Time duration)
{
    player_press(player, key);
    player_frame(player, 0);
    player_wait(player, duration);
}

static void assert_at(const Player *player, int32_t row, int32_t column)
{
    assert_same_cell(player_state(player)->player, (Cell){row, column});
}

TEST(a_tap_is_one_step_and_shows_in_the_next_frame)
{
    Player *player = open_corridors();
    player_tap(player, SDL_SCANCODE_D);
    assert_at(player, 0, 1);
    player_wait(player, 300);
    hold(player, SDL_SCANCODE_RIGHT, 140);
    player_release(player, SDL_SCANCODE_RIGHT);
    player_wait(player, 300);
    assert_at(player, 0, 2);
    player_close(player);
}

TEST(a_held_key_repeats_after_150_ms_then_ten_times_a_second)
{
    Player *player = open_corridors();
    hold(player, SDL_SCANCODE_RIGHT, 145);
    assert_at(player, 0, 1);
    player_wait(player, 45);
    assert_at(player, 0, 2);
    player_wait(player, 1000);
    assert_at(player, 0, 12);
    player_close(player);
}

TEST(of_two_held_keys_the_newer_is_taken_at_the_first_opening)
{
    Player *player = open_corridors();
    hold(player, SDL_SCANCODE_RIGHT, 200);
    hold(player, SDL_SCANCODE_DOWN, 1000);
    assert_at(player, 2, 4);
    player_close(player);
}

TEST(quick_taps_queue_in_order_and_are_no_faster_than_walking)
{
    Player *player = open_corridors();
    player_type(player, "ddddss");
    assert_at(player, 0, 1);
    player_wait(player, 450);
    assert_at(player, 1, 4);
    player_wait(player, 300);
    assert_at(player, 2, 4);
    assert_int_equal(player_state(player)->moves, 6);
    player_close(player);
}

TEST(shift_runs_to_a_junction_and_round_corners_to_a_coin)
{
    Player *player = open_corridors();
    player->frame_ms = 50;
    player_chord(player, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RIGHT);
    player_wait(player, 1000);
    assert_at(player, 0, 4);
    player_chord(player, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RIGHT);
    player_wait(player, 2500);
    assert_at(player, 2, 9);
    assert_sees(player, "1/2");
    player_close(player);
}

TEST(keys_meant_for_a_level_just_won_do_nothing_in_the_next)
{
    Player *player = player_open("--seed 5 --level 3 --wall-probability .3");
    player_reach_exit(player);
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        player_press(player, arrow_key(direction));
    }
    player->frame_ms = 100;
    player_wait(player, 1500);
    assert_mentions(player_title(player), "Level 4");
    assert_int_equal(player_state(player)->moves, 0);
    assert_int_equal(player_state(player)->tick, 0);
    player_close(player);
}

TEST(a_key_held_into_a_pause_is_forgotten)
{
    Player *player = open_corridors();
    hold(player, SDL_SCANCODE_RIGHT, 50);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_release(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_wait(player, 500);
    assert_at(player, 0, 1);
    player_close(player);
}

TEST(the_game_runs_at_the_same_speed_at_30_60_and_144_frames_a_second)
{
    static const int32_t RATES[] = {30, 60, 144};
    for (int32_t i = 0; i < COUNT_OF(RATES); i++) {
        Player *player = open_corridors();
        player->frame_ms = 1000.0 / RATES[i];
        hold(player, SDL_SCANCODE_RIGHT, 1000);
        assert_int_equal(player_state(player)->tick, TICKS_PER_SECOND);
        assert_at(player, 0, 10);
        player_close(player);
    }
}

TEST(an_hour_of_suspend_costs_a_quarter_of_a_second)
{
    Player *player = open_corridors();
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_frame(player, 60 * 60 * 1000);
    assert_int_equal(player_state(player)->tick, TICKS_PER_SECOND / 4);
    player_wait(player, 250);
    assert_int_equal(player_state(player)->tick, TICKS_PER_SECOND / 2);
    player_close(player);
}

static void press_for(Player *player, SDL_Scancode key, Time duration)
{
    hold(player, key, duration);
    player_release(player, key);
    player_wait(player, 400);
}

TEST(in_turns_a_press_of_under_300_ms_is_one_turn)
{
    static const Time PRESSES[] = {20, 170, 230, 299};
    Player *player = open_corridors_with("--seed 1 --level 1 --turn-based");
    for (int32_t i = 0; i < COUNT_OF(PRESSES); i++) {
        press_for(player, SDL_SCANCODE_RIGHT, PRESSES[i]);
        assert_at(player, 0, i + 1);
    }
    press_for(player, SDL_SCANCODE_RIGHT, 350);
    assert_at(player, 0, 6);
    player_close(player);
}

TEST(in_turns_a_bump_owes_no_step_and_two_keys_are_two_turns)
{
    Player *player = open_corridors_with("--seed 1 --level 1 --turn-based");
    player_type(player, "ddd");
    player_wait(player, 600);
    hold(player, SDL_SCANCODE_DOWN, 30);
    hold(player, SDL_SCANCODE_RIGHT, 20);
    player_release(player, SDL_SCANCODE_RIGHT);
    player_wait(player, 240);
    player_release(player, SDL_SCANCODE_DOWN);
    player_wait(player, 400);
    assert_at(player, 0, 4);
    player_press(player, SDL_SCANCODE_RIGHT);
    hold(player, SDL_SCANCODE_LEFT, 290);
    player_release(player, SDL_SCANCODE_RIGHT);
    player_release(player, SDL_SCANCODE_LEFT);
    player_wait(player, 400);
    assert_int_equal(player_state(player)->moves, 6);
    player_close(player);
}

TEST(descent_is_in_turns_whatever_the_settings)
{
    Player *player = player_open("--seed 3");
    player_type(player, "d1\n");
    Plan plan;
    level_plan(player_board(player), player_state(player), &plan);
    assert_true(plan.count > 3);
    for (int32_t i = 0; i + 1 < plan.count; i++) {
        press_for(player, action_key(plan.actions[i]), 290);
        assert_int_equal(player_state(player)->moves, i + 1);
    }
    player_close(player);
}

TEST(the_keypad_walks_with_num_lock_on_or_off_unless_it_is_bound)
{
    for (int32_t locked = 0; locked < 2; locked++) {
        Player *player = open_corridors();
        player->modifiers = locked ? KMOD_NUM : 0;
        press_for(player, SDL_SCANCODE_KP_5, 20);
        assert_true(player_state(player)->tick > 0);
        for (const char *digit = "666664228"; *digit != '\0'; digit++) {
            press_for(player, (SDL_Scancode)(SDL_SCANCODE_KP_1 + *digit - '1'), 20);
        }
        assert_at(player, 1, 4);
        player->app.settings.bindings.keys[COMMAND_DOWN][1] = SDL_SCANCODE_KP_8;
        press_for(player, SDL_SCANCODE_KP_8, 20);
        assert_at(player, 2, 4);
        player_close(player);
    }
}

TEST(the_keypad_keeps_its_digits_where_digits_are_wanted)
{
    Player *player = player_open("--seed 1");
    player_type(player, "n");
    player_tap(player, SDL_SCANCODE_KP_2);
    assert_int_equal(player_screen(player)->menu.selected, 1);
    player_type(player, "t");
    player_tap(player, SDL_SCANCODE_KP_8);
    assert_string_equal(player_screen(player)->prompt.text, "8");
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player->modifiers = KMOD_NUM;
    player_tap(player, SDL_SCANCODE_KP_2);
    assert_mentions(player_title(player), "Level 2");
    player_tap(player, SDL_SCANCODE_KP_6);
    assert_true(cell_exists(player->app.play.scene.aim));
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_turns_a_press_of_under_300_ms_is_one_turn),
        cmocka_unit_test(in_turns_a_bump_owes_no_step_and_two_keys_are_two_turns),
        cmocka_unit_test(descent_is_in_turns_whatever_the_settings),
        cmocka_unit_test(the_keypad_walks_with_num_lock_on_or_off_unless_it_is_bound),
        cmocka_unit_test(the_keypad_keeps_its_digits_where_digits_are_wanted),
        cmocka_unit_test(a_tap_is_one_step_and_shows_in_the_next_frame),
        cmocka_unit_test(a_held_key_repeats_after_150_ms_then_ten_times_a_second),
        cmocka_unit_test(of_two_held_keys_the_newer_is_taken_at_the_first_opening),
        cmocka_unit_test(quick_taps_queue_in_order_and_are_no_faster_than_walking),
        cmocka_unit_test(shift_runs_to_a_junction_and_round_corners_to_a_coin),
        cmocka_unit_test(keys_meant_for_a_level_just_won_do_nothing_in_the_next),
        cmocka_unit_test(a_key_held_into_a_pause_is_forgotten),
        cmocka_unit_test(the_game_runs_at_the_same_speed_at_30_60_and_144_frames_a_second),
        cmocka_unit_test(an_hour_of_suspend_costs_a_quarter_of_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
