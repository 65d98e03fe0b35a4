/* The walk through the door and the iris, which must never stand between the player and the game. */
#include "app/support/player.h"
#include "render/pieces.h"
#include "support/scratch.h"

enum { SETTLED_MS = 3000 };

static Player *at_the_door(const char *flags)
{
    Player *player = player_open(flags);
    player_reach_exit(player);
    player_wait(player, 100);
    assert_int_equal(player_state(player)->outcome, OUTCOME_WON);
    return player;
}

TEST(a_letter_typed_at_any_moment_of_a_win_counts_in_the_next_level)
{
    for (int32_t waited = 0; waited < LEAVING_MS + IRIS_OPENING_MS; waited += 200) {
        Player *player = at_the_door("--seed 7 --level 1");
        player_wait(player, waited);
        player_type(player, "k");
        assert_int_equal(player_board(player)->level, LEVEL_FLOOD);
        assert_int_equal(player->app.play.scene.aim.row, 'k' - 'a');
        player_close(player);
    }
}

TEST(an_arrow_cuts_a_win_short_unless_it_is_one_step_too_many)
{
    Player *player = at_the_door("--seed 7 --level 1");
    player_tap(player, SDL_SCANCODE_LEFT);
    assert_int_equal(player_board(player)->level, LEVEL_COINS);
    player_wait(player, 250);
    assert_int_equal(player_board(player)->level, LEVEL_COINS);
    player_tap(player, SDL_SCANCODE_LEFT);
    assert_int_equal(player_board(player)->level, LEVEL_FLOOD);
    player_close(player);
}

TEST(the_next_level_opens_by_itself_and_then_paints_nothing)
{
    Player *player = at_the_door("--seed 7 --level 1");
    player_wait(player, LEAVING_MS);
    assert_int_equal(player_board(player)->level, LEVEL_FLOOD);
    assert_true(player->app.shell.canvas.repainted_count > 0);
    player_wait(player, SETTLED_MS);
    frame_draw(&player->app.shell);
    assert_int_equal(player->app.shell.canvas.repainted_count, 0);
    player_close(player);
}

TEST(reduced_motion_goes_straight_to_a_next_level_that_stands_still)
{
    scratch_clear();
    scratch_write("settings.txt", "reduced-motion = on\n");
    Player *player = player_reopen("--seed 7 --level 1");
    Plan plan;
    while (player_board(player)->level == LEVEL_COINS) {
        assert_int_equal(player_state(player)->outcome, OUTCOME_PLAYING);
        level_plan(player_board(player), player_state(player), &plan);
        player_turn(player, plan.actions[0]);
    }
    player->app.shell.now += 50;
    frame_draw(&player->app.shell);
    assert_int_equal(player->app.shell.canvas.repainted_count, 0);
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_letter_typed_at_any_moment_of_a_win_counts_in_the_next_level),
        cmocka_unit_test(an_arrow_cuts_a_win_short_unless_it_is_one_step_too_many),
        cmocka_unit_test(the_next_level_opens_by_itself_and_then_paints_nothing),
        cmocka_unit_test(reduced_motion_goes_straight_to_a_next_level_that_stands_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
