/* Races in the window, and the routes on the end screen. */
#include "app/support/layout.h"
#include "app/support/saves.h"
#include "engine/game.h"
#include "store/replay.h"
#include "support/games.h"
#include "support/scratch.h"

/* Frees the game, and races it by the flag. */
static Player *race_against(Game *game)
{
    char *text = games_text(game);
    scratch_clear();
    const Message flags = message_of("--ghost %s", scratch_write("rival.replay", text));
    free(text);
    game_free(game);
    return player_reopen(flags.text);
}

static Player *race_won_game(GameSetup setup)
{
    Game game;
    Failure failure;
    games_begin(&game, setup);
    assert_true(autoplay_game(&game, &failure));
    return race_against(&game);
}

static void win(Player *player)
{
    player_win_level(player);
    player_wait(player, 1000);
}

TEST(a_campaign_is_raced_to_its_end_and_continued_with_its_ghost)
{
    Player *player = race_won_game(CAMPAIGN_FROM(STAGE_COINS, 7));
    assert_laid_out(player, " to beat");
    win(player);
    assert_laid_out(player, "Level 1: ");
    win(player);
    assert_laid_out(player, "Level 2: ");
    player_tap(player, SDL_SCANCODE_SPACE);
    player_close(player);

    /* A second race, in which nothing is done, leaves the first one its ghost. */
    player_close(player_reopen("--ghost " SOURCE_DIR "/tests/replays/descent.replay"));
    player = player_reopen("");
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_laid_out(player, " to beat");
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "r");
    win(player);
    win(player);
    assert_laid_out(player, "Against the ghost, over 4 boards");
    assert_sees(player, "Flood");
    player_tap(player, SDL_SCANCODE_LEFT);
    assert_laid_out(player, "Last Light");
    assert_does_not_see(player, "Flood");
    player_close(player);
}

TEST(a_set_of_ten_shows_every_board)
{
    Player *player = race_won_game((GameSetup){.mode = MODE_DESCENT_SET, .seed = 3});
    for (int32_t stage = 0; stage < game_stage_count(&player->app.play.game); stage++) {
        win(player);
    }
    assert_laid_out(player, "over 10 boards");
    player_close(player);
}

TEST(a_retry_keeps_the_ghost_and_a_new_board_has_none)
{
    Player *player = race_won_game(CAMPAIGN_FROM(STAGE_LIGHT, 7));
    player_tap(player, SDL_SCANCODE_SPACE);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "r");
    assert_non_null(player->app.play.scene.ghost);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "n");
    assert_null(player->app.play.scene.ghost);
    assert_does_not_see(player, "to beat");
    player_close(player);
}

TEST(the_seed_takes_over_where_an_unfinished_replay_stops)
{
    Game game;
    games_begin(&game, CAMPAIGN_FROM(STAGE_FLOOD, 7));
    games_act(&game, action_fill((Cell){0, 0}));
    Player *player = race_against(&game);
    assert_sees(player, "ghost never won");
    win(player);
    assert_sees(player, "Enter probability");
    player_close(player);
}

TEST(the_records_and_the_viewer_offer_the_race_and_a_puzzle_goes_by_turns)
{
    Player *player = player_open("--puzzle 1");
    win(player);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_type(player, "r\n");
    assert_laid_out(player, "race");
    player_type(player, "r");
    assert_laid_out(player, "turns to beat");
    win(player);
    assert_laid_out(player, "a dead heat");
    player_type(player, "tr");
    assert_laid_out(player, "race");
    player_type(player, "r");
    assert_sees(player, "turns to beat");
    assert_int_equal(player->app.play.game.setup.mode, MODE_PUZZLE);
    player_close(player);
}

TEST(the_deep_goes_down_the_stairs_of_the_ghost_as_far_as_it_came)
{
    Game game;
    game_init(&game, &(GameSetup){.mode = MODE_DEEP, .seed = 2});
    for (int32_t floor = 0; floor < 2; floor++) {
        Landing landing;
        Board board;
        Failure failure;
        assert_true(deep_make_landing(&landing, 99, floor, STAIR_STEEP));
        assert_true(landing_to_board(&board, &landing, &failure) &&
                    game_play(&game, floor, &board, &failure));
        assert_true(autoplay_try(&game));
    }
    const int32_t light = game_light(&game);
    Player *player = race_against(&game);
    win(player);
    assert_laid_out(player, "Floor 1: a dead heat");
    win(player);
    assert_sees(player, "Which way down to floor 3?");
    assert_sees(player, "over 2 boards: a dead heat");
    assert_int_equal(game_light(&player->app.play.game), light);
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_campaign_is_raced_to_its_end_and_continued_with_its_ghost),
        cmocka_unit_test(a_set_of_ten_shows_every_board),
        cmocka_unit_test(a_retry_keeps_the_ghost_and_a_new_board_has_none),
        cmocka_unit_test(the_seed_takes_over_where_an_unfinished_replay_stops),
        cmocka_unit_test(the_records_and_the_viewer_offer_the_race_and_a_puzzle_goes_by_turns),
        cmocka_unit_test(the_deep_goes_down_the_stairs_of_the_ghost_as_far_as_it_came),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
