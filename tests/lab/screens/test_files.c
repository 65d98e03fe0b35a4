/* The Lab opens, saves and exports, and loses neither edits nor files unasked. */
#include <stdio.h>

#include "app/support/lab.h"
#include "app/support/lab_mazes.h"
#include "support/scratch.h"

#define BLANK "S..\n..E\n"
#define EDITED "S#.\n..E\n"
#define OTHER "E#\n.S\n"

static Player *begin(const char *maze)
{
    return lab_visit(player_open("--seed 7"), maze);
}

static Player *begin_with_an_edit(void)
{
    Player *player = begin(BLANK);
    player_type(player, "3d ");
    player_tap(player, KEY(ESCAPE));
    return player;
}

static Player *run_again(Player *player)
{
    player_close(player);
    return lab_visit(player_reopen("--seed 8"), NULL);
}

static void answer_with(Player *player, const char *letter, const char *name)
{
    player_type(player, letter);
    player_paste(player, scratch_path(name));
    player_type(player, "\n");
}

static void assert_on_the_bench(const Player *player, const char *text)
{
    Maze maze = maze_from_text(text);
    assert_int_equal(maze_fingerprint(lab_maze(player)), maze_fingerprint(&maze));
    maze_free(&maze);
}

TEST(a_typed_path_opens_and_a_bad_one_says_why_not)
{
    Player *player = begin(BLANK);
    char wide[2 * LAB_MAX_SIDE];
    snprintf(wide, sizeof wide, "S%0*dE\n", LAB_MAX_SIDE - 1, 0);
    memset(wide + 1, '.', LAB_MAX_SIDE - 1);
    scratch_write("wide.txt", wide);
    scratch_write("empty.txt", "");
    static const char *const BAD[][2] = {
        {"wide.txt", "up to 1024"}, {"empty.txt", "empty.txt"}, {"absent.txt", "absent.txt"}};
    for (int32_t i = 0; i < COUNT_OF(BAD); i++) {
        answer_with(player, "o", BAD[i][0]);
        assert_mentions(player_screen(player)->prompt.error.message, BAD[i][1]);
        player_tap(player, KEY(ESCAPE));
        player_drop(player, scratch_path(BAD[i][0]));
        assert_mentions(player->app.shell.notice.message.text, BAD[i][1]);
        assert_on_the_bench(player, BLANK);
    }
    scratch_write("other.txt", OTHER);
    answer_with(player, "o", "other.txt");
    assert_on_the_bench(player, OTHER);
    player_close(player);
}

TEST(a_dash_does_not_leave_the_window_waiting_for_standard_input)
{
    Player *player = begin(BLANK);
    assert_non_null(freopen(scratch_write("piped.txt", OTHER), "r", stdin));
    player_type(player, "o-\n");
    assert_true(player_screen(player)->prompt.refused);
    assert_on_the_bench(player, BLANK);
    player_close(player);
}

TEST(awkward_mazes_are_saved_as_they_were_opened)
{
    static const char *const MAZES[] = {"S#\n#E\n", "###\nS.E\n###\n###\n", "SE\n..\n", "E.S.E\n#####\n",
                                        "+---+---+\n| S |   |\n+   +---+\n|     E |\n+---+---+\n"};
    for (int32_t i = 0; i < COUNT_OF(MAZES); i++) {
        Player *player = begin(MAZES[i]);
        answer_with(player, "v", "copy.txt");
        assert_string_equal(scratch_read("copy.txt"), MAZES[i]);
        player_close(player);
    }
}

TEST(an_export_shows_the_solution_only_if_asked_and_saves_no_edits)
{
    Player *player = begin_with_an_edit();
    answer_with(player, "x", "plain.svg");
    answer_with(player, "y", "solved.svg");
    assert_mentions(scratch_read("plain.svg"), "</svg>");
    const size_t plain = strlen(scratch_read("plain.svg"));
    assert_true(strlen(scratch_read("solved.svg")) > plain);
    assert_sees(player, "unsaved");
    player_close(player);
}

TEST(a_file_is_replaced_only_after_asking)
{
    Player *player = begin_with_an_edit();
    player_type(player, "v\n");
    assert_sees(player, "is there already");
    player_type(player, "\n");
    player_tap(player, KEY(ESCAPE));
    assert_string_equal(scratch_read("given.txt"), BLANK);
    player_type(player, "v\nr");
    assert_string_equal(scratch_read("given.txt"), EDITED);
    assert_does_not_see(player, "unsaved");
    player_close(player);
}

TEST(every_way_to_another_maze_asks_about_unsaved_edits)
{
    Player *player = begin_with_an_edit();
    scratch_write("other.txt", OTHER);
    for (int32_t way = 0; way < 4; way++) {
        if (way == 0) {
            player_type(player, "n29x9\n");
        } else if (way == 1) {
            answer_with(player, "o", "other.txt");
        } else if (way == 2) {
            player_type(player, "2");
            player_drop(player, scratch_path("other.txt"));
        } else {
            player_type(player, "13");
            player_tap(player, KEY(END));
            lab_settle(player);
            player_type(player, "\n");
        }
        assert_sees(player, "Save them first");
        player_type(player, "c");
        assert_on_the_bench(player, EDITED);
    }
    player_drop(player, scratch_path("other.txt"));
    answer_with(player, "v", "given.txt/not-a-folder.txt");
    assert_on_the_bench(player, EDITED);
    player_chord(player, KEY(LCTRL), KEY(A));
    answer_with(player, "", "kept.txt");
    assert_string_equal(scratch_read("kept.txt"), EDITED);
    assert_on_the_bench(player, OTHER);
    player_close(player);
}

TEST(edits_come_back_in_each_run_until_they_are_discarded)
{
    Player *player = begin(BLANK);
    player_type(player, "3d ");
    player = run_again(run_again(player));
    assert_on_the_bench(player, EDITED);
    player_drop(player, scratch_path("given.txt"));
    player_type(player, "x");
    player = run_again(player);
    assert_sees(player, "A sample maze");
    player_close(player);
}

TEST(edits_reach_the_disk_while_the_editor_is_still_open)
{
    Player *player = begin(BLANK);
    player_type(player, "3d ");
    player_wait(player, 1100);
    assert_string_equal(scratch_read("lab-unsaved-1.txt"), EDITED);
    player_close(player);
}

TEST(a_bare_name_opens_a_file_in_the_data_folder)
{
    Player *player = begin(BLANK);
    scratch_write("kept-here.txt", OTHER);
    player_type(player, "okept-here.txt\n");
    assert_on_the_bench(player, OTHER);
    player_close(player);
}

TEST(a_notice_keeps_clear_of_a_prompt_and_goes_with_its_screen_once_read)
{
    Player *player = begin("S#E\n");
    player_type(player, "pv");
    Rect notice = {0};
    Rect question = {0};
    for (int32_t i = 0; i < player->log.count; i++) {
        const TextRun *run = &player->log.runs[i];
        notice = strstr(run->text, "cannot be played") != NULL ? run->rect : notice;
        question = strstr(run->text, "Save to >>") != NULL ? run->rect : question;
    }
    assert_true(notice.height > 0 && notice.y + notice.height < question.y);
    player_wait(player, 1100);
    assert_sees(player, "cannot be played");
    player_tap(player, KEY(ESCAPE));
    assert_does_not_see(player, "cannot be played");
    player_close(player);
}

TEST(a_damaged_recovery_file_does_not_hide_later_edits)
{
    Player *player = begin(BLANK);
    scratch_write("lab-unsaved-1.txt", "");
    player_type(player, "3d ");
    player = run_again(player);
    assert_on_the_bench(player, EDITED);
    player_close(player);
}

TEST(edits_that_another_copy_of_the_game_has_kept_are_left_alone)
{
    for (int32_t saves = 0; saves < 2; saves++) {
        Player *player = begin_with_an_edit();
        assert_string_equal(scratch_read("lab-unsaved-1.txt"), EDITED);
        scratch_write("lab-unsaved-1.txt", OTHER);
        player_type(player, saves != 0 ? "v\nr" : "");
        player_close(player);
        assert_string_equal(scratch_read("lab-unsaved-1.txt"), OTHER);
        assert_string_equal(scratch_read(saves != 0 ? "given.txt" : "lab-unsaved-2.txt"), EDITED);
    }
}

TEST(edits_reach_the_disk_though_the_hand_never_rests)
{
    Player *player = begin(BLANK);
    player_type(player, "3d ");
    for (int32_t i = 0; i < 11; i++) {
        player_chord(player, KEY(LCTRL), KEY(Z));
        player_chord(player, KEY(LCTRL), KEY(Y));
        player_wait(player, 480);
    }
    assert_string_equal(scratch_read("lab-unsaved-1.txt"), EDITED);
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_typed_path_opens_and_a_bad_one_says_why_not),
        cmocka_unit_test(a_dash_does_not_leave_the_window_waiting_for_standard_input),
        cmocka_unit_test(awkward_mazes_are_saved_as_they_were_opened),
        cmocka_unit_test(an_export_shows_the_solution_only_if_asked_and_saves_no_edits),
        cmocka_unit_test(a_file_is_replaced_only_after_asking),
        cmocka_unit_test(every_way_to_another_maze_asks_about_unsaved_edits),
        cmocka_unit_test(edits_come_back_in_each_run_until_they_are_discarded),
        cmocka_unit_test(edits_reach_the_disk_while_the_editor_is_still_open),
        cmocka_unit_test(a_bare_name_opens_a_file_in_the_data_folder),
        cmocka_unit_test(a_notice_keeps_clear_of_a_prompt_and_goes_with_its_screen_once_read),
        cmocka_unit_test(a_damaged_recovery_file_does_not_hide_later_edits),
        cmocka_unit_test(edits_that_another_copy_of_the_game_has_kept_are_left_alone),
        cmocka_unit_test(edits_reach_the_disk_though_the_hand_never_rests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
