/* Runs in the Deep, by key events. */
#include "app/support/layout.h"
#include "app/support/mouse.h"
#include "app/support/saves.h"
#include "game/puzzles.h"
#include "game/viewer.h"

static const Game *run_of(const Player *player)
{
    return &player->app.play.game;
}

static void await_stairs(Player *player)
{
    assert_ptr_equal(player_screen(player)->kind, &STAIRS_SCREEN);
    while (player_screen(player)->menu.count == 0) {
        SDL_Delay(1);
        player_frame(player, 0);
    }
}

static void take_stair(Player *player, const char *key)
{
    await_stairs(player);
    player_type(player, key);
    assert_ptr_equal(player_screen(player)->kind, player->app.parts->play_screen);
}

static void burn_to(Player *player, int32_t light)
{
    for (int32_t left = game_light(run_of(player)); left > light; left--) {
        player_turn(player, action_wait());
        assert_int_equal(game_light(run_of(player)), left - 1);
        if (left > 1) {
            player_tap(player, SDL_SCANCODE_Z);
        }
    }
    player_wait(player, 1500);
}

static void assert_help_says(Player *player, const char *text)
{
    player_tap(player, SDL_SCANCODE_F1);
    assert_laid_out(player, text);
    player_tap(player, SDL_SCANCODE_ESCAPE);
}

TEST(the_seed_chooses_the_run_and_the_stair_its_board)
{
    Player *player = player_open("--seed 5");
    player_type(player, "pe");
    assert_laid_out(player, "thinking is free");
    player_type(player, "n");
    assert_int_equal(run_of(player)->setup.seed, 5);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "pet77\nn");
    await_stairs(player);
    assert_laid_out(player, "Steep stair");
    player_tap(player, SDL_SCANCODE_RIGHT);
    take_stair(player, "\n");
    Landing landing;
    Board board = {0};
    Failure failure;
    assert_true(deep_make_landing(&landing, 77, 0, STAIR_STEEP) &&
                landing_to_board(&board, &landing, &failure));
    assert_int_equal(player_board(player)->checksum, board.checksum);
    board_free(&board);
    assert_laid_out(player, "LIGHT");
    player_tap(player, SDL_SCANCODE_F2);
    assert_int_equal(run_of(player)->entry_count, 0);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_does_not_see(player, "Try again");
    assert_does_not_see(player, "Give up");
    player_close(player);
}

TEST(a_stair_and_a_turn_are_saved_at_once_and_continuing_refunds_nothing)
{
    Player *player = player_open("--seed 5");
    player_type(player, "pen");
    await_stairs(player);
    click(player, "Steep stair", 0.5F);
    const int32_t light = game_light(run_of(player));
    for (int32_t turns = 0; turns < 2; turns++) {
        player_wait(player, 50);
        player_await_save(player);
        assert_int_equal(only_save().light, light - turns);
        player_tap(player, SDL_SCANCODE_SPACE);
    }
    player_wait(player, 50);
    const int32_t left = game_light(run_of(player));
    player_close(player);
    player = player_reopen("");
    assert_sees(player, "Deep floor 1");
    player_type(player, "c");
    assert_int_equal(game_light(run_of(player)), left);
    assert_int_equal(player_board(player)->variant, STAIR_STEEP);
    player_close(player);
}

TEST(a_run_left_at_the_stairs_goes_on_from_them)
{
    Player *player = player_open("--seed 5");
    player_type(player, "pen");
    take_stair(player, "1");
    player_win_level(player);
    player_wait(player, 1500);
    const int32_t light = game_light(run_of(player));
    player_close(player);
    player = player_reopen("");
    player_type(player, "pec");
    await_stairs(player);
    assert_sees(player, "down to floor 2");
    assert_int_equal(game_light(run_of(player)), light);
    player_close(player);
}

TEST(a_lost_run_is_finished_and_ranked_by_its_floors)
{
    Player *player = player_open("--seed 5");
    player_type(player, "pen");
    take_stair(player, "1");
    player_win_level(player);
    player_wait(player, 1500);
    take_stair(player, "1");
    burn_to(player, player_board(player)->par);
    assert_does_not_see(player, "Too little light");
    burn_to(player, player_board(player)->par - 1);
    assert_laid_out(player, "Too little light");
    burn_to(player, 0);
    assert_laid_out(player, "your first");
    player_type(player, "b");
    assert_laid_out(player, "A best solution");
    const Viewer *viewer = player_screen(player)->state;
    player_tap(player, SDL_SCANCODE_END);
    player_wait(player, 100);
    assert_int_equal(board_identity(viewer->scene.board), board_identity(player_board(player)));
    assert_int_equal(viewer->playback.state.outcome, OUTCOME_WON);
    assert_int_equal(viewer->playback.state.moves, player_board(player)->par);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "c");
    assert_sees(player, "seed 5: 1 of 12 floors, 0 light left");
    player_type(player, "g");
    take_stair(player, "2");
    burn_to(player, 3);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "g");
    assert_ptr_equal(player_screen(player)->kind, &DEEP_END_SCREEN);
    assert_sees(player, "2nd best");
    player_close(player);
    player = player_reopen("");
    assert_does_not_see(player, "Continue");
    assert_int_equal(count_saves(), 2);
    player_type(player, "r");
    assert_laid_out(player, "FLOORS");
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "p");
    assert_sees(player, "best: 1 of 12 floors");
    player_close(player);
}

TEST(perfect_play_comes_through)
{
    Player *player = player_open("--seed 5");
    player_type(player, "pen");
    for (int32_t floor = 0; floor < DEEP_FLOORS; floor++) {
        take_stair(player, "1");
        player_win_level(player);
        player_wait(player, 1500);
    }
    assert_laid_out(player, "You came through the Deep");
    player_await_save(player);
    assert_true(only_save().won);
    assert_int_equal(only_save().light, game_light(run_of(player)));
    player_close(player);
}

TEST(runs_rank_by_floors_and_then_light)
{
    const Record ranked[] = {
        {.saved_ms = 1, .mode = MODE_DEEP, .level = 3, .light = 9},
        {.saved_ms = 2, .mode = MODE_DEEP, .level = 12, .won = 1, .light = 50},
        {.saved_ms = 3, .mode = MODE_DEEP, .level = 12, .won = 1, .stars = 36},
        {.saved_ms = 4, .mode = MODE_DEEP, .level = 12, .lost = 1, .stars = 20},
        {.saved_ms = 5, .mode = MODE_DEEP, .level = 11, .lost = 1, .stars = 30},
    };
    for (int32_t i = 0; i < COUNT_OF(ranked); i++) {
        assert_true(i == 0 || record_compare(&ranked[i - 1], &ranked[i]) < 0);
    }
}

TEST(every_screen_has_the_help_of_its_own_part)
{
    static const char DEEP[] = "Undo and restart";
    Player *player = player_open("--seed 5");
    player_type(player, "d");
    player_tap(player, SDL_SCANCODE_F1);
    assert_does_not_see(player, "Four levels");
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "p");
    assert_help_says(player, "Undo is free");
    player_type(player, "e");
    assert_help_says(player, DEEP);
    player_type(player, "t");
    assert_help_says(player, DEEP);
    player_type(player, "\nn");
    await_stairs(player);
    assert_help_says(player, DEEP);
    take_stair(player, "1");
    assert_help_says(player, DEEP);
    burn_to(player, 1);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_help_says(player, DEEP);
    player_type(player, "g");
    assert_help_says(player, DEEP);
    player_close(player);
}

TEST(what_a_cornered_or_caught_player_needs_counts_the_undo)
{
    Player *player = player_open("--seed 686732");
    player_type(player, "pen");
    take_stair(player, "1");
    player_type(player, "wddd");
    const Label need = label_of("undo, then %d at best", player_board(player)->par - 3);
    assert_sees(player, "Cornered");
    assert_laid_out(player, need.text);
    assert_does_not_see(player, "needs");
    player_type(player, " ");
    assert_sees(player, "caught you");
    assert_sees(player, "undo, then");
    player_type(player, "zz");
    assert_sees(player, label_of("needs %d at best", player_board(player)->par - 3).text);
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_seed_chooses_the_run_and_the_stair_its_board),
        cmocka_unit_test(a_stair_and_a_turn_are_saved_at_once_and_continuing_refunds_nothing),
        cmocka_unit_test(a_run_left_at_the_stairs_goes_on_from_them),
        cmocka_unit_test(a_lost_run_is_finished_and_ranked_by_its_floors),
        cmocka_unit_test(perfect_play_comes_through),
        cmocka_unit_test(runs_rank_by_floors_and_then_light),
        cmocka_unit_test(every_screen_has_the_help_of_its_own_part),
        cmocka_unit_test(what_a_cornered_or_caught_player_needs_counts_the_undo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
