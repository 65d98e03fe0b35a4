/* Making, judging, playing and sharing a puzzle in the Lab. */
#include "app/support/lab.h"
#include "app/support/layout.h"
#include "app/support/mouse.h"
#include "game/puzzles.h"
#include "lab/editors/editors.h"
#include "support/scratch.h"

#define HEAD "mazebound puzzle 1\n"
#define COLD_FEET HEAD "title Cold Feet\npots 1\n@____Z.E\n"

static Player *begin(const char *puzzle)
{
    Player *player = lab_visit(player_open("--seed 7"), NULL);
    if (puzzle != NULL) {
        player_drop(player, scratch_write("given.txt", puzzle));
    } else {
        player_type(player, "4");
    }
    assert_ptr_equal(player_screen(player)->kind, &LAB_PUZZLE_SCREEN);
    lab_await_verdict(player);
    return player;
}

static const Puzzle *shown(const Player *player)
{
    return puzzle_draft_now(&player->app.lab->puzzle.draft);
}

static void assert_row(const Player *player, int32_t row, const char *letters)
{
    char text[PUZZLE_MAX_COLUMNS + 1] = "";
    for (int32_t column = 0; column < shown(player)->columns; column++) {
        text[column] = puzzle_letter(shown(player), (Cell){row, column});
    }
    assert_string_equal(text, letters);
}

TEST(the_verdict_follows_each_change_and_is_never_stale)
{
    Player *player = begin(COLD_FEET);
    assert_gauge(player, "Par", "8");
    assert_gauge(player, "Detour", "1");
    assert_sees(player, "Every piece matters");
    frame_input(&player->app.shell, &(Input){.kind = INPUT_PRESS, .command = COMMAND_NONE, .key = KEY(9)});
    frame_compose(&player->app.shell);
    assert_gauge(player, "Par", "-");
    player_type(player, "6dddddd ");
    lab_await_verdict(player);
    assert_int_equal(player->app.lab->puzzle.judge.verdict.idle_count, 2);
    assert_laid_out(player, "1 marked piece");
    player_type(player, "1 p");
    lab_await_verdict(player);
    assert_laid_out(player, "It cannot be won");
    player_close(player);
}

TEST(a_slow_puzzle_shows_its_par_before_its_pieces_are_weighed)
{
    Player *player = begin(COLD_FEET);
    const PuzzleJudge *judge = &player->app.lab->puzzle.judge;
    player_drop(player,
                scratch_write("slow.txt", HEAD "pots 3\n@............C\n._.._.._.._.._\n...C...C......\n"
                                               "._.._.._.._.._\nC...C......C..\n.............E\n"));
    while (judge->verdict.best.status == SOLVE_WORKING) {
        player_frame(player, 0);
    }
    const int32_t par = judge->verdict.best.turns;
    assert_true(judge_is_busy(judge) && !judge->verdict.complete);
    lab_await_verdict(player);
    assert_true(judge->verdict.complete);
    assert_int_equal(judge->verdict.best.turns, par);
    player_close(player);
}

TEST(a_held_key_draws_one_stroke_that_spares_pieces_and_carries_the_player)
{
    Player *player = begin(HEAD "..C..\n@.#.E\n");
    player_type(player, "3w");
    player_press(player, KEY(SPACE));
    player_type(player, "ddd");
    player_release(player, KEY(SPACE));
    player_type(player, "d");
    assert_row(player, 0, "__C_.");
    player_type(player, "z");
    assert_row(player, 0, "..C..");
    player_type(player, "ysaaaa");
    assert_row(player, 0, "__C_.");
    player_press(player, KEY(SPACE));
    player_type(player, "dddd");
    assert_row(player, 1, "..#@E");
    player_close(player);
}

TEST(the_mouse_chooses_drags_resizes_and_undoes)
{
    Player *player = begin(HEAD "@..\n...\n..E\n");
    const Point middle = {point_of(player, "5", 0).x - 20, point_of(player, "Play", 0).y - 65};
    wheel_down(player);
    wheel_down(player);
    click_at(player, middle, SDL_BUTTON_LEFT);
    move_to(player, (Point){middle.x + 55, middle.y}, SDL_BUTTON_LMASK);
    assert_row(player, 1, ".__");
    click(player, "Undo", 0.5F);
    assert_row(player, 1, "...");
    click(player, "Size", 0.5F);
    click(player, "‹  3 ›", 0.95F);
    assert_int_equal(shown(player)->rows, 4);
    click(player, "‹  4 ›", 0.05F);
    assert_int_equal(shown(player)->rows, 3);
    player_close(player);
}

TEST(a_fifth_hunter_and_a_maze_too_large_are_refused)
{
    Player *player = begin(HEAD "@.ZZRRE\n");
    player_type(player, "7d ");
    assert_mentions(player->app.shell.notice.message.text, "at most 4 hunters");
    player_type(player, "mnm");
    assert_mentions(player->app.shell.notice.message.text, "at most 16 rows");
    assert_row(player, 0, "@.ZZRRE");
    player_drop(player, scratch_write("maze.txt", "S.#\n..E\n"));
    player_type(player, "4mnm");
    assert_row(player, 0, "@.#");
    player_close(player);
}

TEST(play_leads_back_and_a_pasted_code_asks_before_edits_are_lost)
{
    Player *player = begin(COLD_FEET);
    player_type(player, "c9p");
    lab_await_verdict(player);
    assert_mentions(player_title(player), "Puzzle");
    player_tap(player, KEY(ESCAPE));
    player_type(player, "l");
    assert_sees(player, "Cold Feet, 1x8, unsaved");
    player_chord(player, KEY(LCTRL), KEY(V));
    assert_laid_out(player, "Save them first");
    player_type(player, "cv\n");
    assert_string_equal(scratch_read("given.txt"), COLD_FEET);
    player_tap(player, KEY(ESCAPE));
    assert_int_equal(shown(player)->pots, 2);
    player_chord(player, KEY(LCTRL), KEY(V));
    player_type(player, "v\nr");
    assert_mentions(scratch_read("given.txt"), "pots 2");
    assert_int_equal(shown(player)->pots, 1);
    player_paste(player, "nonsense");
    assert_mentions(player->app.shell.notice.message.text, "Not pasted");
    assert_row(player, 0, "@____Z.E");
    player_close(player);
}

TEST(unsaved_edits_are_kept_within_a_second_and_until_they_are_saved)
{
    Player *player = begin(NULL);
    player_type(player, "d mtMine\n");
    player_wait(player, 1100);
    assert_mentions(scratch_read("lab-puzzle-unsaved-1.txt"), "title Mine");
    player_type(player, "d ");
    player_close(player);
    player = lab_visit(player_reopen("--seed 8"), NULL);
    player_type(player, "4");
    assert_row(player, 3, ".@##...E.");
    player_type(player, "v\n");
    assert_mentions(scratch_read("puzzle.txt"), ".@##...E.");
    assert_false(system_exists(scratch_path("lab-puzzle-unsaved-1.txt")));
    player_close(player);
}

TEST(a_generated_puzzle_meets_its_tier_and_every_screen_fits)
{
    Player *player = begin(NULL);
    player_tap(player, KEY(F1));
    assert_laid_out(player, "Make a puzzle");
    player_tap(player, KEY(ESCAPE));
    player_type(player, "m");
    assert_laid_out(player, "Columns");
    player_type(player, "n");
    assert_laid_out(player, "Tier 1");
    player_type(player, "4");
    while (player_screen(player)->kind != &LAB_PUZZLE_SCREEN) {
        lab_await_verdict(player);
    }
    player_type(player, "h");
    lab_await_verdict(player);
    assert_int_in_range(player->app.lab->puzzle.judge.verdict.best.turns, 20, 30);
    assert_laid_out(player, "Every piece matters");
    player_close(player);
}

TEST(a_bad_puzzle_file_says_why_and_one_without_its_first_line_is_not_misread_in_silence)
{
    Player *player = begin(COLD_FEET);
    player_drop(player, scratch_write("two.txt", HEAD "@.EE\n"));
    assert_mentions(player->app.shell.notice.message.text, "a second exit");
    assert_row(player, 0, "@____Z.E");
    player_drop(player, scratch_write("bare.txt", "@.Z.\n.C.E\n"));
    assert_mentions(player->app.shell.notice.message.text, "mazebound puzzle 1");
    player_close(player);
}

TEST(edits_are_kept_though_the_hand_never_rests)
{
    Player *player = begin(NULL);
    player_type(player, "d ");
    for (int32_t i = 0; i < 11; i++) {
        player_type(player, i % 2 == 0 ? "d" : "a");
        player_wait(player, 500);
    }
    assert_mentions(scratch_read("lab-puzzle-unsaved-1.txt"), ".@#");
    player_close(player);
}

TEST(the_unsaved_puzzle_of_release_32d076b_comes_back)
{
    char *stored = SDL_LoadFile(SOURCE_DIR "/tests/release/32d076b/data/lab-puzzle-unsaved-1.txt", NULL);
    assert_non_null(stored);
    scratch_clear();
    scratch_write("lab-puzzle-unsaved-1.txt", stored);
    Player *player = lab_visit(player_reopen("--seed 8"), NULL);
    player_type(player, "4");
    assert_row(player, 2, ".#Z.#.");
    player_type(player, "v\n");
    assert_string_equal(scratch_read("puzzle.txt"), stored);
    SDL_free(stored);
    player_close(player);
}

TEST(the_editor_goes_back_to_the_map_that_opened_it_even_after_play)
{
    Player *player = player_open("--seed 7");
    player_type(player, "pm");
    const Screen *map = player_screen(player)->below;
    player_type(player, "mtMine\n");
    player_tap(player, KEY(ESCAPE));
    assert_ptr_equal(player_screen(player), map);
    assert_ptr_equal(map->kind, &PUZZLES_SCREEN);
    player_type(player, "m");
    lab_await_verdict(player);
    player_type(player, "p");
    player_win_level(player);
    assert_laid_out(player, "Back to the editor");
    player_type(player, "l");
    assert_ptr_equal(player_screen(player)->kind, &LAB_PUZZLE_SCREEN);
    player_tap(player, KEY(ESCAPE));
    assert_ptr_equal(player_screen(player)->kind, &PUZZLES_SCREEN);
    player_paste(player, COLD_FEET);
    player_tap(player, KEY(ESCAPE));
    assert_does_not_see(player, "Back to the editor");
    player_type(player, "tpm");
    player_drop(player, scratch_write("maze.txt", "S.#\n..E\n"));
    assert_ptr_equal(player_screen(player)->kind, &LAB_SCREEN);
    assert_sees(player, "maze.txt");
    player_close(player);
}

TEST(copying_or_saving_says_when_there_is_no_win)
{
    Player *player = begin(HEAD "@#E\n");
    const char *notice = player->app.shell.notice.message.text;
    player_type(player, "c");
    assert_mentions(notice, "copied, but the puzzle cannot be won");
    player_chord(player, KEY(LCTRL), KEY(S));
    assert_mentions(notice, "given.txt, but the puzzle cannot be won");
    player_type(player, "d ");
    lab_await_verdict(player);
    player_type(player, "c");
    assert_mentions(notice, "The code is copied. Whoever");
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_verdict_follows_each_change_and_is_never_stale),
        cmocka_unit_test(a_slow_puzzle_shows_its_par_before_its_pieces_are_weighed),
        cmocka_unit_test(a_held_key_draws_one_stroke_that_spares_pieces_and_carries_the_player),
        cmocka_unit_test(the_mouse_chooses_drags_resizes_and_undoes),
        cmocka_unit_test(a_fifth_hunter_and_a_maze_too_large_are_refused),
        cmocka_unit_test(play_leads_back_and_a_pasted_code_asks_before_edits_are_lost),
        cmocka_unit_test(unsaved_edits_are_kept_within_a_second_and_until_they_are_saved),
        cmocka_unit_test(a_generated_puzzle_meets_its_tier_and_every_screen_fits),
        cmocka_unit_test(a_bad_puzzle_file_says_why_and_one_without_its_first_line_is_not_misread_in_silence),
        cmocka_unit_test(edits_are_kept_though_the_hand_never_rests),
        cmocka_unit_test(the_unsaved_puzzle_of_release_32d076b_comes_back),
        cmocka_unit_test(the_editor_goes_back_to_the_map_that_opened_it_even_after_play),
        cmocka_unit_test(copying_or_saving_says_when_there_is_no_win),
    };
    const int failed = cmocka_run_group_tests_name("with threads", tests, NULL, NULL);
    job_use_threads(false);
    return failed + cmocka_run_group_tests_name("without threads", tests, NULL, NULL);
}
