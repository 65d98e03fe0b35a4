/* What lies around the nights: the title's moons, the way from one night to the next, lines to share, and
 * dawn. */
#include "app/support/layout.h"
#include "app/support/mouse.h"
#include "app/support/saves.h"
#include "engine/levels/flood/flood.h"
#include "game/flow.h"

/* The levels themselves are played by keys in other tests. */
static void win_campaign(Player *player)
{
    Failure failure;
    Play *play = &player->app.play;
    assert_true(autoplay_game(&play->game, &failure));
    play_show_try(play, player->app.parts, player->now);
    flow_show_try(&player->app);
    screens_settle(&player->app.shell);
    player_look(player);
}

static const GameSetup *setup_of(const Player *player)
{
    return &player->app.play.game.setup;
}

TEST(a_night_won_from_level_1_opens_the_next_and_no_other_does)
{
    Player *player = player_open("--seed 5 --level 4");
    win_campaign(player);
    assert_does_not_see(player, "On to night");
    player_type(player, "t");
    player_tap(player, SDL_SCANCODE_RIGHT);
    assert_laid_out(player, "win night 1 to open night 2");
    click(player, "7", 0.5F);
    assert_sees(player, "win night 6 to open night 7");
    player_type(player, "\n1");
    assert_int_equal(setup_of(player)->night, 1);
    win_campaign(player);
    assert_laid_out(player, "On to night 2");
    player_type(player, "\n");
    assert_int_equal(player_board(player)->night, 2);
    assert_int_equal(player_board(player)->level, LEVEL_COINS);
    player_turn(player, action_wait());
    player_close(player);

    player = player_reopen("--seed 7"); /* which has always meant the first night's boards */
    assert_sees(player, "night 1: ");
    player_close(player);
    player = player_reopen("");
    assert_laid_out(player, "Night 2, level 1");
    assert_sees(player, "night 2: ");
    player_tap(player, SDL_SCANCODE_LEFT);
    assert_sees(player, "night 1: ");
    player_type(player, "c");
    assert_int_equal(player_board(player)->night, 2);
    win_campaign(player);
    player_type(player, "t");
    assert_sees(player, "night 3: ");
    player_type(player, "r");
    assert_laid_out(player, "Best runs of night 2 (1)");
    assert_sees(player, "Best runs of night 1 (2)");
    player_type(player, "r");
    assert_int_equal(player_board(player)->night, 2);
    assert_true(ghost_beside(&player->app.play.ghost, game_try(&player->app.play.game)) != NULL);
    player_close(player);
}

TEST(the_flag_opens_any_night_and_a_releases_campaigns_are_the_first)
{
    Player *player = player_open("");
    player_close(player);
    lay_out_release("32d076b");
    player = player_reopen("--night 5");
    assert_sees(player, "night 5: ");
    player_tap(player, SDL_SCANCODE_LEFT);
    assert_sees(player, "night 1: ");
    click(player, "5", 0.5F);
    assert_laid_out(player, "Night 5 goes on");
    player_close(player);
    player = player_reopen("");
    player_type(player, "r");
    assert_sees(player, "Best runs of night 1");
    player_close(player);
}

TEST(the_line_to_share_brings_back_the_same_boards_on_the_title_and_in_the_seed_prompt)
{
    Player *player = player_open("--night 3 --seed 77 --level 3 --zombies 12");
    const uint64_t board = player_board(player)->checksum;
    win_campaign(player);
    player_type(player, "c");
    char *line = SDL_GetClipboardText();
    assert_mentions(line, "Mazebound night 3, seed 77, Levels 3-4");
    player_close(player);
    for (int32_t in_prompt = 0; in_prompt < 2; in_prompt++) {
        player = player_open("");
        player_type(player, in_prompt ? "nt" : "");
        player_paste(player, "Mazebound night 3, seed 7");
        player_type(player, in_prompt ? "\n" : "");
        assert_sees(player, "cut short");
        player_chord(player, SDL_SCANCODE_LCTRL, SDL_SCANCODE_A);
        player_paste(player, line);
        player_type(player, in_prompt ? "\n" : "");
        assert_int_equal(player_board(player)->checksum, board);
        player_close(player);
    }
    SDL_free(line);
}

TEST(the_seventh_night_ends_at_dawn)
{
    Player *player = player_open("--night 7 --seed 1 --level 4");
    win_campaign(player);
    assert_sees(player, "The last door closes");
    player_wait(player, 4000);
    assert_sees(player, "graveyard");
    player_type(player, "\n");
    assert_laid_out(player, "Dawn");
    player_type(player, "\n");
    assert_laid_out(player, "Night 7: you are out of the maze");
    assert_does_not_see(player, "On to night");
    player_close(player);
}

static void fill_from_the_corner(Player *player)
{
    const Board *board = player_board(player);
    int32_t index = 0;
    while (flood_is_painted(board, player_state(player), grid_cell(&board->grid, index))) {
        index++;
    }
    char name[COORDINATE_CAPACITY];
    coordinate_write(grid_cell(&board->grid, index), name);
    player_type(player, name);
    player_type(player, "\n");
}

TEST(level_2_shows_its_pots_and_says_when_no_win_is_left)
{
    Player *player = player_open("--night 6 --seed 3 --level 1");
    player_win_level(player);
    const int32_t par = player_board(player)->par;
    assert_laid_out(player, label_of("%d pots", par + 1).text);
    fill_from_the_corner(player);
    assert_does_not_see(player, "No win is left");
    while (!player_sees(player, "No win is left")) {
        fill_from_the_corner(player);
    }
    assert_laid_out(player, "try again");
    const int32_t moves = player_state(player)->moves;
    player_tap(player, SDL_SCANCODE_F2);
    player_type(player, "\n");
    assert_sees(player, label_of("%d pots", par + 1).text);
    while (player_state(player)->outcome == OUTCOME_PLAYING) {
        fill_from_the_corner(player);
    }
    player_look(player);
    assert_sees(player, "The pots are empty");
    player_type(player, "r");
    for (int32_t fill = 0; fill < par; fill++) {
        player_tap(player, SDL_SCANCODE_F2);
        player_type(player, "\n");
    }
    assert_int_equal(player_state(player)->outcome, OUTCOME_WON);
    assert_int_equal(player_state(player)->moves, moves + 2 * par + 1);
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_night_won_from_level_1_opens_the_next_and_no_other_does),
        cmocka_unit_test(the_flag_opens_any_night_and_a_releases_campaigns_are_the_first),
        cmocka_unit_test(the_line_to_share_brings_back_the_same_boards_on_the_title_and_in_the_seed_prompt),
        cmocka_unit_test(the_seventh_night_ends_at_dawn),
        cmocka_unit_test(level_2_shows_its_pots_and_says_when_no_win_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
