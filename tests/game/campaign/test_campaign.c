/* The whole game, played by key events through the real input, loop and renderer. */
#include <stdio.h>

#include "app/support/layout.h"
#include "app/support/mouse.h"
#include "game/puzzles.h"

/* Wins a level whose result shows over the next, and returns its moves. */
static int32_t win_and_read_result(Player *player)
{
    player_reach_exit(player);
    const int32_t moves = player_state(player)->moves;
    char result[96];
    const bool few_walls = player_board(player)->level == LEVEL_ZOMBIES;
    snprintf(result, sizeof result,
             few_walls ? "Level %d: %d moves, par %d, few walls" : "Level %d won in %d moves, par %d",
             player->app.play.stage + 1, moves, player_board(player)->par);
    player_wait(player, LEAVING_MS + 1);
    assert_sees(player, result);
    return moves;
}

TEST(the_campaign_plays_from_the_title_to_the_end_screen)
{
    Player *player = player_open("");
    assert_string_equal(player_title(player), "Mazebound");
    assert_sees(player, "New game");
    player_type(player, "\n");
    assert_sees(player, "Which level do you want to start at? (1-4)");
    player_type(player, "t2026\n1");

    assert_mentions(player_title(player), "Level 1");
    assert_sees(player, "seed 2026");
    assert_sees(player, "0/2");
    const int32_t par = player_board(player)->par;
    int32_t moves = win_and_read_result(player);
    assert_int_equal(moves, par);

    assert_mentions(player_title(player), "Level 2");
    assert_sees(player, "MOVES: 0. Enter coordinates for flood fill (Ex: AC or ACC)>");
    const int32_t fills = win_and_read_result(player);

    assert_mentions(player_title(player), "Level 3");
    assert_sees(player, "Enter probability of a wall (0.0 - 1.0) >>");
    player_type(player, ".3\n");
    assert_sees(player, "30%");
    assert_int_equal(player_board(player)->zombie_count, 4 * fills);
    moves += fills + win_and_read_result(player);

    assert_mentions(player_title(player), "Level 4");
    assert_sees(player, "STEPS LEFT");
    player_win_level(player);
    moves += player_state(player)->moves;

    assert_sees(player, "You are out of the maze");
    assert_sees(player, label_number(moves).text);
    assert_sees(player, " of 12");
    assert_int_equal(player->app.play.game.try_count, CAMPAIGN_STAGES);
    player_type(player, "p");
    assert_ptr_equal(player_screen(player)->kind, &PUZZLES_SCREEN);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_false(player->app.shell.quit);
    player_type(player, "q");
    assert_true(player->app.shell.quit);
    player_close(player);
}

TEST(a_game_goes_on_from_the_level_that_it_starts_at)
{
    Player *player = player_open("--seed 5 --zombies 40");
    player_type(player, "\n3\n");
    assert_int_equal(player_board(player)->wall_permille, 450);
    assert_int_equal(player_board(player)->zombie_count, 40);
    player_win_level(player);
    player_win_level(player);
    assert_sees(player, "You are out of the maze");
    assert_sees(player, " of 6");
    player_close(player);
}

TEST(level_3_has_named_answers_for_the_arrows_and_the_mouse_beside_the_typed_one)
{
    Player *player = player_open("--seed 5 --level 3");
    assert_laid_out(player, "two stars at most");
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_RIGHT);
    assert_sees(player, "A sample with 60% walls");
    player_tap(player, SDL_SCANCODE_LEFT);
    player_tap(player, SDL_SCANCODE_LEFT);
    player_type(player, "\n");
    assert_int_equal(player_board(player)->wall_permille, 250);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "n.5");
    player_tap(player, SDL_SCANCODE_LEFT);
    player_type(player, "3");
    move_to(player, point_of(player, "Labyrinth", 0.5F), 0);
    assert_string_equal(player_screen(player)->prompt.text, ".35");
    click(player, "Labyrinth", 0.5F);
    assert_int_equal(player_board(player)->wall_permille, 600);
    assert_int_equal(game_try(&player->app.play.game)->score.forfeit, FORFEIT_NONE);
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_campaign_plays_from_the_title_to_the_end_screen),
        cmocka_unit_test(a_game_goes_on_from_the_level_that_it_starts_at),
        cmocka_unit_test(level_3_has_named_answers_for_the_arrows_and_the_mouse_beside_the_typed_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
