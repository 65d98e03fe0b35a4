/* Descent and mazes from files, by key events. */
#include "app/support/player.h"
#include "support/scratch.h"

static void win_the_set(Player *player)
{
    for (int32_t maze = 0; maze < 10; maze++) {
        player_win_level(player);
    }
}

TEST(a_size_out_of_range_gets_a_message_and_another_try)
{
    Player *player = player_open("--seed 3");
    player_type(player, "d161\n");
    assert_sees(player, "from 3 to 60");
    player_tap(player, SDL_SCANCODE_BACKSPACE);
    player_type(player, "\n");
    assert_int_equal(player_board(player)->grid.rows, 6);
    assert_string_equal(player_title(player), "Mazebound - Descent");
    player_close(player);
}

TEST(a_pasted_maze_is_played_between_the_cells_picked_and_opens_the_set)
{
    Player *player = player_open("--seed 3");
    player_type(player, "d1");
    player_paste(player, "RGRGYGRR");
    player_type(player, "\n");
    assert_sees(player, "length is 8");
    player_type(player, "G\n\n\n");
    assert_sees(player, "is red, not green");
    player_tap(player, SDL_SCANCODE_F1);
    assert_sees(player, "Green: a foothold");
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_type(player, "\nn");
    player_wait(player, 100);
    assert_sees(player, "There was a path");
    player_look(player);
    player_type(player, "2");
    win_the_set(player);
    assert_sees(player, "The ten paths are in");
    assert_mentions(scratch_read("maze.txt"), "Maze1: [(0, 1), (1, 2), (2, 2)]\nMaze2: [(0, ");
    assert_mentions(scratch_read("maze.txt"), "\nMaze10: [(0, ");
    player_close(player);
}

TEST(an_earlier_file_is_replaced_only_after_asking)
{
    for (int32_t replace = 0; replace < 2; replace++) {
        Player *player = player_open("--seed 3");
        scratch_write("maze.txt", "mine");
        player_type(player, "d2");
        win_the_set(player);
        assert_sees(player, "Replace maze.txt?");
        player_type(player, replace ? "r" : "\n");
        assert_mentions(scratch_read("maze.txt"), replace ? "Maze1: " : "mine");
        player_close(player);
    }
}

TEST(a_dropped_maze_is_played_and_a_bad_one_changes_nothing)
{
    Player *player = player_open("--seed 3 --level 1");
    player_drop(player, scratch_write("empty.txt", ""));
    assert_sees(player, "empty");
    assert_string_equal(player_title(player), "Mazebound - Level 1: Coins");
    player_drop(player, scratch_write("mine.txt", "#####\n#S..#\n###E#\n#####\n"));
    assert_string_equal(player_title(player), "Mazebound - mine.txt");
    player_win_level(player);
    assert_sees(player, "Moves 3, par 3");
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_size_out_of_range_gets_a_message_and_another_try),
        cmocka_unit_test(a_pasted_maze_is_played_between_the_cells_picked_and_opens_the_set),
        cmocka_unit_test(an_earlier_file_is_replaced_only_after_asking),
        cmocka_unit_test(a_dropped_maze_is_played_and_a_bad_one_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
