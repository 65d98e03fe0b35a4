/* Every screen and notable state, reached by its keys and laid out in every size. */
#include <stdio.h>

#include "app/support/layout.h"
#include "render/ui.h"
#include "support/scratch.h"

#define LONGEST_SEED "--seed 18446744073709551615"
#define LONG_NAME "the-great-hedge-maze-behind-the-old-palace-in-its-final-version.txt"

/* The line of keys differs for a pad. */
static void check(Player *player, const char *showing)
{
    assert_laid_out(player, showing);
    player->app.shell.pad.in_use = true;
    assert_laid_out(player, showing);
    player->app.shell.pad.in_use = false;
    player_frame(player, 0);
}

static void check_after(Player *player, SDL_Scancode key, const char *showing)
{
    player_tap(player, key);
    check(player, showing);
}

static void check_typed(Player *player, const char *text, const char *showing)
{
    player_type(player, text);
    check(player, showing);
}

static void assert_fault(const TextLog *log, const char *words)
{
    Failure fault;
    assert_true(layout_find_fault(log, &fault));
    assert_mentions(fault.message, words);
}

TEST(the_check_finds_each_kind_of_fault)
{
    static const struct {
        Rect room;
        int32_t size;
        const char *fault;
    } CASES[] = {
        {{0, 100, 20, 20}, 16, "is shortened"},        {{0, 100, 200, 20}, 6, "is too small"},
        {{780, 100, 200, 20}, 16, "is clipped"},       {{0, 100, 200, 10}, 16, "leaves its room"},
        {{30, 10, 200, 20}, 16, "overlaps \"first\""},
    };
    Player *player = player_open("");
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Ui ui = ui_begin(&player->app.shell.canvas, &player->app.shell.look, 0, &player->log);
        draw_text(&ui, (Rect){0, 0, 200, 20}, ALIGN_LEFT, (Font){16, false}, ui.theme->text, "first");
        assert_false(layout_find_fault(&player->log, &(Failure){""}));
        draw_text(&ui, CASES[i].room, ALIGN_LEFT, (Font){CASES[i].size, false}, ui.theme->text, "second");
        assert_fault(&player->log, CASES[i].fault);
    }
    player_close(player);
}

TEST(the_menus_and_every_page_of_help_fit)
{
    Player *player = player_open(LONGEST_SEED);
    check(player, "New game");
    check_after(player, SDL_SCANCODE_F1, "Par is");
    for (LevelId level = 0; level < LEVEL_COUNT; level++) {
        check_after(player, SDL_SCANCODE_RIGHT, PARTS.levels[level].view->help->title);
    }
    check_after(player, SDL_SCANCODE_RIGHT, "Undo and restart");
    check_after(player, SDL_SCANCODE_RIGHT, "Par is");
    player_tap(player, SDL_SCANCODE_ESCAPE);
    check_typed(player, "r", "Win level 4");
    player_tap(player, SDL_SCANCODE_ESCAPE);
    check_typed(player, "n", "Which level");
    check_typed(player, "t", "Enter a seed");
    check_typed(player, "99999999999999999999\n", "A seed must");
    player_drop(player, scratch_write(LONG_NAME, ""));
    check(player, "empty");
    player_close(player);
}

TEST(settings_and_keys_fit)
{
    Player *player = player_open("");
    player_type(player, "o");
    for (Setting setting = 0; setting < GAME_SETTING_COUNT; setting++) {
        check(player, setting_info(setting)->label);
        player_tap(player, SDL_SCANCODE_DOWN);
    }
    check(player, "settings.txt");
    check_typed(player, "\n", "may have a second");
    check_typed(player, "\n", "Press the key");
    check_after(player, SDL_SCANCODE_F1, "Try another");
    check_after(player, SDL_SCANCODE_KP_MULTIPLY, "may have a second");
    check_after(player, SDL_SCANCODE_UP, "Restore the default keys");
    player_close(player);
}

TEST(a_campaign_fits_from_its_first_level_to_its_record)
{
    Player *player = player_open(LONGEST_SEED " --level 1");
    check(player, "Take both coins");
    check_after(player, SDL_SCANCODE_F2, "Hint: ");
    check_after(player, SDL_SCANCODE_ESCAPE, "Paused");
    player_type(player, "c");
    player_win_level(player);
    check(player, "Level 1: 221 moves, par 221, hinted");
    check_typed(player, "m", "now the column");
    check_typed(player, "cc", "fills");
    check_typed(player, "q\n", "MOVES: 0");
    check_after(player, SDL_SCANCODE_F2, "Hint: ");
    player_win_level(player);
    check(player, "A sample with 45% walls");
    check_typed(player, "7\n", "Enter probability");
    check_after(player, SDL_SCANCODE_ESCAPE, "Paused");
    player_type(player, "c");
    player_tap(player, SDL_SCANCODE_BACKSPACE);
    check_typed(player, ".455\n", "45.5%");
    check_after(player, SDL_SCANCODE_F2, "Hint: ");
    player_win_level(player);
    check(player, ", hinted");
    player_win_level(player);
    check(player, "You are out of the maze");
    check_typed(player, "c", "Copied");
    player_frame(player, 20000);
    check_typed(player, "r", "Replay: try 1");
    player_tap(player, SDL_SCANCODE_SPACE);
    check_after(player, SDL_SCANCODE_PAGEDOWN, "Replay: try 2");
    check_after(player, SDL_SCANCODE_RIGHT, "LAST FILL");
    check_after(player, SDL_SCANCODE_PAGEDOWN, "Replay: try 3");
    check_after(player, SDL_SCANCODE_END, "Level 4 won");
    screens_home(&player->app.shell);
    screens_settle(&player->app.shell);
    check_typed(player, "r", "Campaign (1)");
    for (int32_t tab = 0; tab < 4; tab++) {
        check_after(player, SDL_SCANCODE_RIGHT, "Records");
    }
    player_close(player);
}

TEST(each_loss_fits_and_so_does_the_game_left_unfinished)
{
    Player *player = player_open(LONGEST_SEED " --level 3 --wall-probability 0 --zombies 200");
    assert_does_not_see(player, "(CAP)");
    while (player_state(player)->outcome == OUTCOME_PLAYING) {
        player_turn(player,
                    action_step(player_state(player)->player.column < 30 ? DIRECTION_RIGHT : DIRECTION_LEFT));
    }
    check(player, "Caught by a zombie");
    player_look(player);
    check_typed(player, "t", "Continue");
    check_typed(player, "r", "Unfinished (1)");
    player_close(player);

    player = player_open("--seed 2026 --level 4 --turn-based");
    for (int32_t step = 0; player_state(player)->outcome == OUTCOME_PLAYING; step++) {
        player_turn(player, action_step(step % 2 == 0 ? DIRECTION_UP : DIRECTION_DOWN));
        if (step == 19) {
            check(player, "The light cannot last");
            check_after(player, SDL_SCANCODE_F2, "No win is left");
        }
    }
    check(player, "The light went out");
    player_close(player);
}

TEST(descent_fits_at_its_smallest_and_largest)
{
    Player *player = player_open(LONGEST_SEED);
    check_typed(player, "d", "A set of ten");
    check_typed(player, "1", "Enter the size");
    check_typed(player, "600\n", "from 3 to 60");
    player_tap(player, SDL_SCANCODE_BACKSPACE);
    check_typed(player, "\n", "Walk down");
    player_turn(player, action_wait());
    player_type(player, "n");
    player_frame(player, 1000);
    check(player, "Try again");
    player_look(player);
    player->app.next.seed_chosen = true; /* or the title would roll another */
    player_type(player, "td1");
    player_paste(player, "RGRGYGRRG");
    check_typed(player, "\n", "as the source");
    check_typed(player, "\n\n", "not green");
    player_frame(player, 20000);
    player_tap(player, SDL_SCANCODE_RIGHT);
    check_typed(player, "\n", "Walk down");
    player_type(player, "n");
    player_frame(player, 1000);
    check(player, "There was a path");
    player_type(player, "r");
    player_win_level(player);
    check(player, "You found the way");

    scratch_write("maze.txt", "mine");
    check_typed(player, "2", "1 of 10");
    for (int32_t maze = 0; maze < game_stage_count(&player->app.play.game); maze++) {
        player_win_level(player);
        const char *result = maze == 0 ? ", way seen" : " won in ";
        check(player, maze < game_stage_count(&player->app.play.game) - 1 ? result : "Replace maze.txt?");
    }
    check_typed(player, "r", "The ten paths are in");
    player_close(player);
}

/* One corridor, too long for any window. */
static const char *write_long_maze(void)
{
    enum { LENGTH = 140 };
    char wall[LENGTH + 1] = "";
    char floor[LENGTH + 1] = "";
    memset(wall, '#', LENGTH);
    memset(floor, '.', LENGTH - 5);
    char text[4 * LENGTH];
    snprintf(text, sizeof text, "%s\n#S.E%s#\n%s\n", wall, floor, wall);
    return scratch_write(LONG_NAME, text);
}

TEST(a_scrolling_maze_with_a_long_name_fits_and_shows_no_seed)
{
    Player *player = player_open("");
    player_drop(player, write_long_maze());
    check(player, "Reach E.");
    check_after(player, SDL_SCANCODE_ESCAPE, "Paused");
    assert_does_not_see(player, "seed");
    player_type(player, "c");
    player_win_level(player);
    check(player, "You found the way");
    assert_string_equal(player_screen(player)->menu.items[player_screen(player)->menu.selected].row.label,
                        "Try again");
    player_type(player, "t");
    check_typed(player, "r", "Mazes (1)");
    check_typed(player, "\n", "Replay: try 1");
    assert_does_not_see(player, "seed");
    player_close(player);
}

TEST(level_2_counts_zombies_only_when_it_decides_them)
{
    Player *player = player_open("--seed 9 --level 2");
    assert_sees(player, "ZOMBIES EARNED");
    player_close(player);
    player = player_open("--seed 9 --level 2 --zombies 12");
    assert_does_not_see(player, "ZOMBIES");
    assert_does_not_see(player, "zombies");
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_check_finds_each_kind_of_fault),
        cmocka_unit_test(the_menus_and_every_page_of_help_fit),
        cmocka_unit_test(settings_and_keys_fit),
        cmocka_unit_test(a_campaign_fits_from_its_first_level_to_its_record),
        cmocka_unit_test(each_loss_fits_and_so_does_the_game_left_unfinished),
        cmocka_unit_test(descent_fits_at_its_smallest_and_largest),
        cmocka_unit_test(a_scrolling_maze_with_a_long_name_fits_and_shows_no_seed),
        cmocka_unit_test(level_2_counts_zombies_only_when_it_decides_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
