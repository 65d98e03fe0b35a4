/* The quiz, graded cases, and the mazes that a lecture begins with. */
#include "app/support/lab.h"
#include "app/support/layout.h"
#include "app/support/mouse.h"
#include "lab/screens/screens.h"
#include "support/scratch.h"

static Player *begin(const char *maze)
{
    return lab_visit(player_open("--seed 7 --window 1280x720"), maze);
}

TEST(a_quiz_hides_the_queue_explains_a_miss_and_keeps_the_score)
{
    Player *player = begin("S..\n..#\n#.E\n");
    player_type(player, "15q");
    assert_gauge(player, "Question", "1 of 10");
    assert_does_not_see(player, "0,1");
    player_type(player, "s\n");
    assert_sees(player, "No: (1, 0) waits behind 1");
    assert_sees(player, "0,1");
    player_type(player, "\nas\n");
    assert_sees(player, "Right: (1, 0)");
    player_type(player, "wdd\nas\ns\n");
    tap_button(player, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    tap_button(player, SDL_CONTROLLER_BUTTON_A);
    assert_gauge(player, "Score", "5 of 6");
    tap_button(player, SDL_CONTROLLER_BUTTON_B);
    click(player, "quiz", 0.5F);
    assert_gauge(player, "Question", "1 of 10");
    click_at(player, (Point){453, 268}, SDL_BUTTON_LEFT);
    assert_sees(player, "Right: (0, 1)");
    player_close(player);
}

TEST(every_solver_asks_ten_times_and_fits)
{
    for (DemoKind kind = 0; kind < DEMO_COUNT; kind++) {
        if (!demo_info(kind)->solves_maze) {
            continue;
        }
        Player *player =
            player_open(message_of("--seed 7 --lab --demo %s --step 5", demo_info(kind)->word).text);
        player_type(player, "q");
        assert_laid_out(player, "Which cell is next?");
        player_type(player, "\n");
        assert_laid_out(player, "No: ");
        for (int32_t i = 1; i < 2 * QUIZ_QUESTIONS; i++) {
            player_type(player, "\n");
        }
        assert_gauge(player, "Score", "0 of 10");
        player_close(player);
    }
}

static void drop_case(Player *player, const char *text, const char *answer, const char *words)
{
    scratch_write("case.answer", message_of("Answer: %s", answer).text);
    player_drop(player, scratch_write("case.txt", text));
    lab_settle(player);
    assert_laid_out(player, words);
}

#define ROWS "S..\n...\n..E\n"

TEST(each_kind_of_case_opens_with_its_answer)
{
    Player *player = player_open("--seed 7 --window 1920x1080");
    drop_case(player, "3 3\n" ROWS, "[(0, 0), (0, 1), (1, 1), (1, 0), (2, 0), (2, 1), (2, 2)]",
              "has length 7");
    assert_true(cell_equal(watch_lecture(player_screen(player))->panes[0].picture.focus, (Cell){1, 0}));
    assert_int_equal(player->app.lab->trace.best.count, 5);
    drop_case(player, "2 3\nS9E\n...\n", "[(0, 0), (0, 1), (0, 2)]", "costs 10, but a best one 4");
    drop_case(player, "3 3\n" ROWS, "[(0, 0), (0, -1)]", "cell 2, (0, -1)");
    drop_case(player, "3 3\n" ROWS, "None", "None.");
    drop_case(player, "3 3\n" ROWS, "1", "All solutions");
    drop_case(player, "3 3 4\n" ROWS, "True", "True.");
    assert_gauge(player, "Limit k", "4");
    drop_case(player, "2 3 0 1\n.__\n_._\n", "4", "Flood fill");
    player_tap(player, KEY(END));
    assert_gauge(player, "Cells visited", "3");
    drop_case(player, "3 0 0 2 2\nGRYRYGRRG\n", "[(0, 0), (1, 1), (2, 2)]", "yellow");
    player_tap(player, KEY(ESCAPE));
    assert_sees(player, "Descent");
    drop_case(player, "5 5\n", "#####/#@.C#/#####/#C..#/#####", "5x5");
    assert_int_equal(player->app.lab->facts.regions, 2);
    drop_case(player, "5 5 30\n", "@../.E", "no board");
    player_close(player);
}

#define SHEET(rows) rows "Source coordinates: X: 0 Y: 0\nDestination coordinates: X: 2 Y: 2\n"

TEST(a_sheet_of_descent_opens_and_a_set_asks_which)
{
    Player *player = begin(NULL);
    player_drop(player, scratch_write("sheet.txt", SHEET("GRY\nRGY\nRRG\n")));
    player_tap(player, KEY(END));
    assert_gauge(player, "Path length", "3");
    player_drop(player, scratch_write("set.txt", SHEET("GRY\nRGY\nRRG\n") SHEET("GRY\nRYY\nRRG\n")));
    player_type(player, "2\n");
    player_tap(player, KEY(END));
    assert_gauge(player, "Path length", "none");
    player_close(player);
}

static void assert_depth_first_is_longer(const char *flags)
{
    Player *player = player_open(message_of("%s --lab --demo bfs,dfs --step 9999", flags).text);
    const Pane *panes = watch_lecture(player_screen(player))->panes;
    assert_true(panes[0].picture.line.count > 0);
    assert_true(3 * panes[1].picture.line.count >= 4 * panes[0].picture.line.count);
    player_close(player);
}

TEST(depth_first_is_plainly_longer_on_every_sample)
{
    for (int32_t seed = 0; seed < 12; seed++) {
        assert_depth_first_is_longer(label_of("--seed %d", seed).text);
    }
}

TEST(within_begins_at_the_shortest_length)
{
    Player *player = begin("S.E\n...\n");
    player_type(player, "1");
    lab_watch(player_screen(player), DEMO_DEPTH_LIMITED);
    player_frame(player, 0);
    assert_gauge(player, "Limit k", "3");
    player_close(player);
}

TEST(union_find_loses_its_habits_by_flag_and_by_key)
{
    Player *player =
        player_open("--seed 7 --window 1280x720 --lab --demo union-find --no-weighting --step 30");
    assert_laid_out(player, "its root under the cell's");
    player_type(player, "uc");
    assert_sees(player, "smaller under larger");
    assert_sees(player, "Step 30");
    assert_laid_out(player, "no compression");
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quiz_hides_the_queue_explains_a_miss_and_keeps_the_score),
        cmocka_unit_test(every_solver_asks_ten_times_and_fits),
        cmocka_unit_test(each_kind_of_case_opens_with_its_answer),
        cmocka_unit_test(a_sheet_of_descent_opens_and_a_set_asks_which),
        cmocka_unit_test(depth_first_is_plainly_longer_on_every_sample),
        cmocka_unit_test(within_begins_at_the_shortest_length),
        cmocka_unit_test(union_find_loses_its_habits_by_flag_and_by_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
