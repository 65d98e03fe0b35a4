/* Pausing, losing, and the ways on from there. */
#include "app/support/layout.h"
#include "app/support/player.h"

static const char FIELD[] = "--seed 5 --level 3 --wall-probability .3";

static void assert_paused_until_esc(Player *player)
{
    assert_sees(player, "Paused");
    const int32_t tick = player_state(player)->tick;
    player->frame_ms = 100;
    player_wait(player, 1000);
    assert_int_equal(player_state(player)->tick, tick);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_does_not_see(player, "Paused");
    player_wait(player, 500);
    assert_int_equal(player_state(player)->tick, tick + TICKS_PER_SECOND / 2);
}

TEST(esc_stops_the_clock)
{
    Player *player = player_open(FIELD);
    player_turn(player, action_wait());
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_paused_until_esc(player);
    player_close(player);
}

TEST(losing_focus_pauses_and_regaining_it_does_not_resume)
{
    Player *player = player_open(FIELD);
    player_turn(player, action_wait());
    player_window_event(player, SDL_WINDOWEVENT_FOCUS_LOST);
    player_window_event(player, SDL_WINDOWEVENT_FOCUS_GAINED);
    player_frame(player, 0);
    assert_paused_until_esc(player);
    player_close(player);
}

TEST(trying_again_keeps_the_board_and_a_new_board_does_not)
{
    enum { CELLS = 21 * 70 };
    Player *player = player_open("--seed 7 --level 1");
    uint8_t first[CELLS];
    memcpy(first, player_board(player)->grid.tiles, CELLS);
    player_turn(player, action_step(DIRECTION_DOWN));
    assert_int_equal(player_state(player)->moves, 1);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "r");
    assert_int_equal(player_state(player)->moves, 0);
    assert_same_cell(player_state(player)->player, player_board(player)->start);
    assert_memory_equal(player_board(player)->grid.tiles, first, CELLS);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_sees(player, "try 2");
    player_type(player, "n");
    assert_memory_not_equal(player_board(player)->grid.tiles, first, CELLS);
    player_close(player);
}

TEST(a_new_field_asks_for_its_walls_again)
{
    Player *player = player_open(FIELD);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "n");
    assert_sees(player, "Enter probability of a wall");
    player_type(player, "60%\n");
    assert_int_equal(player_board(player)->wall_permille, 600);
    player_close(player);
}

TEST(going_back_to_level_2_earns_the_zombies_anew)
{
    Player *player = player_open("--seed 5 --level 2 --wall-probability .3");
    player_type(player, "aa\nsa\naxx\nsxx\n");
    player_win_level(player);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_laid_out(player, "Back to level 2");
    player_type(player, "b");
    assert_mentions(player_title(player), "Level 2");
    assert_string_equal(player_screen(player)->prompt.text, "");
    const int32_t par = player_board(player)->par;
    player_win_level(player);
    assert_mentions(player_title(player), "Level 3");
    assert_int_equal(player_board(player)->zombie_count, 4 * par);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_sees(player, "Paused");
    assert_does_not_see(player, "Back to level 2");
    player_close(player);
    player = player_open(FIELD);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_does_not_see(player, "Back to level 2");
    player_close(player);
}

TEST(a_loss_says_why_and_can_be_tried_again_but_not_resumed)
{
    enum { PATIENCE_TURNS = 1000 };
    Player *player = player_open("--seed 5 --level 3 --wall-probability 0 --zombies 200");
    for (int32_t i = 0; i < PATIENCE_TURNS && player_state(player)->outcome == OUTCOME_PLAYING; i++) {
        player_turn(player, action_wait());
    }
    assert_does_not_see(player, "Continue");
    assert_does_not_see(player, "Back to level 2");
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_sees(player, "Caught by a zombie");
    player_tap(player, SDL_SCANCODE_UP); /* a step that came too late: it must not choose Quit */
    player_look(player);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(player_state(player)->outcome, OUTCOME_PLAYING);
    assert_int_equal(player_state(player)->tick, 0);
    player_close(player);
}

TEST(wasted_steps_put_the_light_out)
{
    enum { PATIENCE_TURNS = 500 };
    Player *player = player_open("--seed 7 --level 4");
    Plan plan;
    level_plan(player_board(player), player_state(player), &plan);
    assert_int_equal(plan.actions[0].kind, ACTION_STEP);
    Direction direction = plan.actions[0].direction;
    bool warned = false;
    for (int32_t i = 0; i < PATIENCE_TURNS && player_state(player)->outcome == OUTCOME_PLAYING; i++) {
        warned = warned || player_sees(player, "cannot last to the exit");
        player_turn(player, action_step(direction));
        direction = direction_opposite(direction);
    }
    assert_true(warned);
    assert_sees(player, "The light went out");
    player_close(player);
}

TEST(a_key_that_walks_never_quits_a_lost_level_whatever_it_types)
{
    Player *player = player_open("--seed 2026 --level 4 --turn-based");
    for (int32_t step = 0; step < 24; step++) {
        player_turn(player, action_step(step % 2 == 0 ? DIRECTION_UP : DIRECTION_DOWN));
    }
    player_wait(player, 500);
    assert_sees(player, "The light went out");
    player_look(player);
    player_queue(player, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_A, SDLK_q, 0, 0}}});
    player_frame(player, 0);
    assert_false(player->app.shell.quit);
    player_tap(player, SDL_SCANCODE_Q);
    assert_true(player->app.shell.quit);
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_that_walks_never_quits_a_lost_level_whatever_it_types),
        cmocka_unit_test(esc_stops_the_clock),
        cmocka_unit_test(losing_focus_pauses_and_regaining_it_does_not_resume),
        cmocka_unit_test(trying_again_keeps_the_board_and_a_new_board_does_not),
        cmocka_unit_test(a_new_field_asks_for_its_walls_again),
        cmocka_unit_test(going_back_to_level_2_earns_the_zombies_anew),
        cmocka_unit_test(a_loss_says_why_and_can_be_tried_again_but_not_resumed),
        cmocka_unit_test(wasted_steps_put_the_light_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
