/* The screen that a teacher projects: structures, two panes, a clicker, and prepared moments. */
#include "app/program.h"
#include "app/support/lab.h"
#include "app/support/layout.h"
#include "lab/screens/screens.h"

static Player *open_at(const char *demos, const char *step)
{
    return player_open(message_of("--lab --seed 7 --demo %s --step %s", demos, step).text);
}

static const Lecture *lecture_of(Player *player)
{
    return watch_lecture(player_screen(player));
}

/* The items after the structure's name are a run of its own, and "+N more" accounts for all the others. */
static void assert_row_is_the_structure(const Player *player, const Structure *structure)
{
    const TextRun *run = player->log.runs;
    const TextRun *end = run + player->log.count;
    for (; run < end && strcmp(run->text, structure->name) != 0; run++) {
    }
    assert_true(run < end);
    int32_t place = 0;
    int32_t next = NO_ITEM;
    for (; run < end && (place < structure->count || strncmp(run->text, "next", 4) == 0); run++) {
        const int32_t item = place - structure->first;
        if (run->text[0] == '+') {
            place += (int32_t)strtol(run->text, NULL, 10);
        } else if (item >= 0 && item < structure->shown &&
                   strcmp(run->text, structure->items[item].text.text) == 0) {
            place++;
        } else if (strncmp(run->text, "next", 4) == 0) {
            next = place - 1;
        }
    }
    assert_int_equal(place, structure->count);
    assert_int_equal(next, structure->next);
}

TEST(the_row_on_screen_is_the_structure_at_each_click)
{
    static const char *const DEMOS[] = {"bfs", "dfs", "astar", "backtrack"};
    for (int32_t i = 0; i < COUNT_OF(DEMOS); i++) {
        Player *player = open_at(DEMOS[i], "0");
        player->log.layout_only = true;
        for (int32_t step = 1; step <= 40; step++) {
            player_tap(player, KEY(PAGEDOWN));
            assert_int_equal(lecture_step(lecture_of(player)), step);
            assert_row_is_the_structure(player, &lecture_of(player)->panes[0].commentary.structure);
        }
        player_tap(player, KEY(PAGEUP));
        assert_sees(player, "Step 39");
        player_close(player);
    }
}

TEST(the_side_that_ends_first_waits_and_the_totals_are_compared)
{
    Player *player = open_at("bfs,astar", "99999999999999999999999");
    const Pane *panes = lecture_of(player)->panes;
    const int64_t slow = panes[0].stepper->demo.steps;
    const int64_t quick = panes[1].stepper->demo.steps;
    assert_gauge(player, "Steps", message_of("%d > %d", (int)slow, (int)quick).text);
    player_tap(player, KEY(PAGEUP));
    assert_int_equal(panes[0].painted, slow - 1);
    assert_int_equal(panes[1].painted, quick);
    assert_does_not_see(player, "Steps");
    player_close(player);
}

TEST(a_side_is_added_swapped_and_removed_at_the_same_step)
{
    Player *player = open_at("bfs", "12");
    const Lecture *lecture = lecture_of(player);
    player_tap(player, KEY(TAB));
    assert_laid_out(player, "Beside Breadth first");
    player_type(player, "2");
    assert_int_equal(lecture->panes[1].painted, 12);
    player_tap(player, KEY(TAB));
    player_type(player, "x");
    player_tap(player, KEY(TAB));
    player_type(player, "0");
    assert_int_equal(lecture->count, 1);
    assert_string_equal(pane_info(&lecture->panes[0])->word, "dfs");
    assert_sees(player, "Step 12");
    player_close(player);
}

TEST(each_solver_fits_beside_another)
{
    for (DemoKind kind = 0; kind < DEMO_COUNT; kind++) {
        if (demo_info(kind)->solves_maze) {
            Player *player = open_at(message_of("astar,%s", demo_info(kind)->word).text, "0");
            assert_laid_out(player, "Step 0");
            player_chord(player, KEY(LSHIFT), KEY(RIGHT));
            assert_laid_out(player, "Step 10");
            player_tap(player, KEY(END));
            lab_settle(player);
            assert_laid_out(player, "Steps");
            player_close(player);
        }
    }
}

TEST(a_moment_that_cannot_be_is_refused_with_the_choices)
{
    static char CASES[][3][20] = {{"--demo", "bsf", "dijkstra, greedy"},
                                  {"--demo", "bfs,", "no demo"},
                                  {"--demo", "bfs,prim", "only these"},
                                  {"--demo", "bfs,dfs,all", "at most two"},
                                  {"--estimate", "half", "none, manhattan or"},
                                  {"--estimate", "none", "needs --demo astar"},
                                  {"--step", "-1", "whole number"},
                                  {"--step", "3", "needs --demo"}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Options options;
        Failure failure;
        assert_false(
            options_read(&options, (char *[]){(char[]){"--lab"}, CASES[i][0], CASES[i][1]}, 3, &failure));
        assert_non_null(strstr(failure.message, CASES[i][2]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_row_on_screen_is_the_structure_at_each_click),
        cmocka_unit_test(the_side_that_ends_first_waits_and_the_totals_are_compared),
        cmocka_unit_test(a_side_is_added_swapped_and_removed_at_the_same_step),
        cmocka_unit_test(each_solver_fits_beside_another),
        cmocka_unit_test(a_moment_that_cannot_be_is_refused_with_the_choices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
