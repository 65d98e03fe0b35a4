/* Watching, asking and editing in the Lab, by keyboard. */
#include "app/support/lab.h"
#include "app/support/lab_mazes.h"
#include "lab/screens/screens.h"

#define OPEN_3X3 "S..\n...\n..E\n"

static Player *begin(const char *maze)
{
    return lab_visit(player_open("--seed 7"), maze);
}

static void jump_to_the_end(Player *player)
{
    player_tap(player, KEY(END));
    lab_settle(player);
}

static void assert_at_step(const Player *player, const char *step)
{
    bool found = false;
    for (int32_t i = 0; i < player->log.count; i++) {
        found |= strcmp(player->log.runs[i].text, step) == 0;
    }
    assert_sees(player, step);
    assert_true(found);
}

TEST(a_demo_plays_pauses_steps_and_changes_speed)
{
    Player *player = begin(NULL);
    player_type(player, "11");
    assert_at_step(player, "Step 0");
    assert_sees(player, "10 a second");
    player_tap(player, KEY(SPACE));
    player_wait(player, 1050);
    player_tap(player, KEY(SPACE));
    player_wait(player, 300);
    assert_at_step(player, "Step 11");
    player_tap(player, KEY(LEFT));
    assert_at_step(player, "Step 10");
    player_chord(player, KEY(LSHIFT), KEY(RIGHT));
    assert_at_step(player, "Step 20");
    player_tap(player, KEY(UP));
    player_tap(player, KEY(SPACE));
    player_wait(player, 525);
    assert_at_step(player, "Step 31");
    player_tap(player, KEY(HOME));
    player_tap(player, KEY(LEFT));
    assert_at_step(player, "Step 0");
    player_close(player);
}

TEST(the_maze_that_is_kept_is_the_one_that_was_shown)
{
    Player *player = begin(NULL);
    player_type(player, "12n");
    jump_to_the_end(player);
    Grid shown;
    assert_true(grid_copy(&shown, &watch_lecture(player_screen(player))->panes[0].picture.inks));
    player_tap(player, KEY(RETURN));
    assert_sees(player, "Kruskal, 17x25");
    assert_memory_equal(lab_maze(player)->grid.tiles, shown.tiles, (size_t)grid_area(&shown));
    grid_free(&shown);
    player_close(player);
}

TEST(the_knobs_change_k_and_the_walls)
{
    Player *player = begin(OPEN_3X3);
    player_type(player, "190\n");
    assert_true(player_screen(player)->prompt.refused);
    player_tap(player, KEY(BACKSPACE));
    player_type(player, "4\n");
    jump_to_the_end(player);
    assert_gauge(player, "Path length", "none");
    assert_gauge(player, "Cells visited", "8"); /* all but the goal, some by several paths */
    player_chord(player, KEY(LSHIFT), KEY(UP));
    jump_to_the_end(player);
    assert_gauge(player, "Limit k", "5");
    assert_gauge(player, "Path length", "5");
    player_tap(player, KEY(ESCAPE));
    player_type(player, "e");
    player_tap(player, KEY(TAB));
    player_chord(player, KEY(LSHIFT), KEY(LEFT)); /* from the maze that was opened to the largest field */
    player_tap(player, KEY(TAB));
    assert_sees(player, "A random field, 60x60");
    jump_to_the_end(player);
    assert_sees(player, "One region");
    for (int32_t i = 0; i < 17; i++) {
        player_chord(player, KEY(LSHIFT), KEY(UP));
    }
    lab_settle(player);
    assert_gauge(player, "Walls, %", "52");
    assert_gauge(player, "Path across", "none");
    player_close(player);
}

TEST(asking_answers_k_counts_and_steps_through_solutions)
{
    Player *player = begin(OPEN_3X3);
    player_type(player, "2");
    lab_settle(player);
    assert_gauge(player, "Solutions in all", "12");
    player_type(player, "4\n");
    lab_settle(player);
    assert_gauge(player, "Within 4 cells?", "no");
    player_tap(player, KEY(UP));
    lab_settle(player);
    assert_gauge(player, "Within 5 cells?", "yes");
    assert_gauge(player, "Solutions within 5", "6");
    player_tap(player, KEY(F2));
    for (int32_t i = 0; i < 8; i++) {
        player_tap(player, KEY(RIGHT));
        lab_settle(player);
    }
    assert_gauge(player, "Solution 6", "5 cells");
    player_tap(player, KEY(LEFT));
    lab_settle(player);
    assert_gauge(player, "Solution 5", "5 cells");
    player_close(player);
}

TEST(escape_cancels_endless_work_and_then_goes_back)
{
    Player *player = begin(NULL);
    player_type(player, "n120x20\n");
    player_tap(player, KEY(ESCAPE));
    player_type(player, "290\n");
    assert_sees(player, "Counting…");
    player_tap(player, KEY(ESCAPE));
    assert_sees(player, "Cancelled");
    player_tap(player, KEY(ESCAPE));
    player_type(player, "1938\n");
    player_tap(player, KEY(END));
    assert_sees(player, "working…");
    player_tap(player, KEY(ESCAPE));
    assert_does_not_see(player, "working…");
    assert_gauge(player, "Limit k", "38");
    player_close(player);
}

TEST(the_path_and_the_regions_follow_each_edit_of_a_blank_grid)
{
    Player *player = begin(NULL);
    player_type(player, "n12x2\n ");
    assert_sees(player, "cannot stand on the start");
    player_tap(player, KEY(F2));
    assert_gauge(player, "Shortest solution", "3");
    player_type(player, "d as ");
    assert_gauge(player, "Shortest solution", "none");
    assert_gauge(player, "Regions", "2");
    player_chord(player, KEY(LCTRL), KEY(Z));
    assert_gauge(player, "Regions", "1");
    player_chord(player, KEY(LCTRL), KEY(Y));
    player_type(player, "3 ");
    assert_gauge(player, "Shortest solution", "2");
    player_type(player, "d2 ");
    assert_same_cell(lab_maze(player)->start, (Cell){1, 1});
    for (int32_t i = 0; i < 4; i++) {
        assert_sees(player, "unsaved");
        player_chord(player, KEY(LCTRL), KEY(Z));
    }
    assert_does_not_see(player, "unsaved");
    player_close(player);
}

TEST(a_held_key_draws_one_stroke_which_ends_when_the_help_opens)
{
    Player *player = begin("S....\n....E\n");
    player_type(player, "3d");
    player_press(player, KEY(SPACE));
    player_type(player, "d");
    player_tap(player, KEY(F1));
    player_release(player, KEY(SPACE));
    player_tap(player, KEY(ESCAPE));
    player_type(player, "d");
    assert_memory_equal(lab_maze(player)->grid.tiles, "\0\1\1\0\0", 5);
    player_chord(player, KEY(LCTRL), KEY(Z));
    assert_memory_equal(lab_maze(player)->grid.tiles, "\0\0\0\0\0", 5);
    player_close(player);
}

TEST(the_maze_can_be_played_and_is_there_afterwards_with_its_history)
{
    Player *player = begin(OPEN_3X3);
    player_type(player, "3d p");
    assert_false(grid_is_floor(&player_board(player)->grid, (Cell){0, 1}));
    player_tap(player, KEY(ESCAPE));
    player_type(player, "l3");
    assert_sees(player, "unsaved");
    player_chord(player, KEY(LCTRL), KEY(Z));
    assert_true(grid_is_floor(&lab_maze(player)->grid, (Cell){0, 1}));
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_demo_plays_pauses_steps_and_changes_speed),
        cmocka_unit_test(the_maze_that_is_kept_is_the_one_that_was_shown),
        cmocka_unit_test(the_knobs_change_k_and_the_walls),
        cmocka_unit_test(asking_answers_k_counts_and_steps_through_solutions),
        cmocka_unit_test(escape_cancels_endless_work_and_then_goes_back),
        cmocka_unit_test(the_path_and_the_regions_follow_each_edit_of_a_blank_grid),
        cmocka_unit_test(a_held_key_draws_one_stroke_which_ends_when_the_help_opens),
        cmocka_unit_test(the_maze_can_be_played_and_is_there_afterwards_with_its_history),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
