/* Following a student's file, from the command line and in the window. */
#include <stdio.h>

#include "app/support/lab.h"
#include "app/support/layout.h"
#include "support/scratch.h"

#define MAZE "S..\n.#E\n"

static void follow(Player *player, const char *flag, const char *name)
{
    player_type(player, "f");
    player_paste(player, message_of("%s%s", flag, scratch_path(name)).text);
    player_type(player, "\n");
}

TEST(a_trace_is_stepped_through_up_to_its_fault)
{
    Player *player = lab_visit(player_open("--seed 7 --window 1280x720"), MAZE);
    scratch_write("trace.txt", "Considering: [(0, 0)]\nhello\nConsidering: [(0, 0), (1, 0), (1, 1)]\n"
                               "Considering: [(0, 0), (0, 1)]\n");
    follow(player, "", "trace.txt");
    player_tap(player, KEY(RIGHT));
    assert_sees(player, "Line 1:");
    player_tap(player, KEY(END));
    assert_sees(player, "Step 3");
    assert_sees(player, "Line 3: cell 3");
    player_tap(player, KEY(LEFT));
    assert_sees(player, "Line 3: the path");
    player_tap(player, KEY(ESCAPE));
    assert_sees(player, "Follow a trace");
    player_close(player);
}

TEST(a_file_with_no_steps_is_refused_and_xy_is_heeded)
{
    Player *player = lab_visit(player_open("--seed 7 --window 1280x720"), MAZE);
    scratch_write("words.txt", "hello\n");
    scratch_write("xy.txt", "[(0, 0), (1, 0), (2, 0), (2, 1)]\n");
    follow(player, "", "words.txt");
    assert_mentions(player_screen(player)->prompt.error.message, "no single path");
    player_tap(player, KEY(ESCAPE));
    follow(player, "--xy ", "xy.txt");
    player_tap(player, KEY(END));
    assert_sees(player, "Every step is legal");
    player_close(player);
}

TEST(visits_stop_at_the_first_that_differs_with_the_queue_as_it_should_be)
{
    Player *player = lab_visit(player_open("--seed 7 --window 1280x720"), MAZE);
    scratch_write("visits.txt", "Visit: (0, 0)\nVisit: (1, 0)\n");
    follow(player, "--xy --demo dfs ", "visits.txt");
    player_tap(player, KEY(END));
    assert_sees(player, "Line 2, visit 2: (1, 0) was added");
    player_tap(player, KEY(ESCAPE));
    follow(player, "--demo dijkstra ", "visits.txt");
    player_tap(player, KEY(END));
    assert_gauge(player, "Visits that agree", "1");
    assert_laid_out(player, "0,1");
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trace_is_stepped_through_up_to_its_fault),
        cmocka_unit_test(a_file_with_no_steps_is_refused_and_xy_is_heeded),
        cmocka_unit_test(visits_stop_at_the_first_that_differs_with_the_queue_as_it_should_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
