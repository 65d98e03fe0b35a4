/* Costs in the Lab: the lecture of docs/teaching.md, the brush, and files. */
#include "app/support/lab.h"
#include "app/support/layout.h"
#include "app/support/mouse.h"
#include "maze/carve.h"
#include "support/scratch.h"
#include "toolkit/write.h"

static Player *watch_to_the_end(const char *flags)
{
    const CarveSpec spec = {
        .rows = 11, .columns = 15, .loop_permille = 500, .cost_permille = 300, .seed = 103};
    Maze maze;
    player_close(player_open(""));
    FILE *file = system_open(scratch_path("costs.txt"), "wb");
    assert_true(file != NULL && maze_generate(&maze, &spec, &(Failure){""}) && maze_write_text(file, &maze));
    fclose(file);
    maze_free(&maze);
    return player_reopen(message_of("--lab %s --step 999 --demo %s", scratch_path("costs.txt"), flags).text);
}

TEST(the_lecture_shows_three_searches_go_wrong)
{
    static const char *const CASES[][2] = {{"bfs,dijkstra", "30 > 24"},
                                           {"astar,greedy", "24 < 64"},
                                           {"astar,astar --estimate doubled", "24 < 27"}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Player *player = watch_to_the_end(CASES[i][0]);
        assert_laid_out(player, CASES[i][1]);
        assert_sees(player, "Wrong: this way costs");
        player_close(player);
    }
}

TEST(a_key_turns_the_estimate)
{
    Player *player = watch_to_the_end("astar --estimate none");
    assert_gauge(player, "Cells visited", "71");
    player_chord(player, KEY(LSHIFT), KEY(UP));
    lab_settle(player);
    assert_gauge(player, "Cells visited", "51");
    assert_gauge(player, "Path cost", "24");
    player_chord(player, KEY(LSHIFT), KEY(UP));
    lab_settle(player);
    assert_laid_out(player, "A*, h doubled");
    assert_gauge(player, "Path cost", "27");
    player_close(player);
}

TEST(laid_costs_are_undone_kept_unsaved_and_named_in_play)
{
    Player *player = lab_visit(player_open(""), "S..\n#.E\n");
    player_type(player, "344d d ");
    tap_button(player, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    player_type(player, "sa ");
    player_tap(player, KEY(F2));
    assert_gauge(player, "Least cost", "13");
    assert_laid_out(player, "Least cost");
    player_type(player, "1 ");
    assert_int_equal(maze_costly_squares(lab_maze(player)), 2);
    player_chord(player, KEY(LCTRL), KEY(Z));
    player_close(player);
    assert_string_equal(scratch_read("lab-unsaved-1.txt"), "S66\n#7E\n");
    player = player_reopen("--lab");
    assert_int_equal(maze_cost(lab_maze(player), (Cell){1, 1}), 7);
    player_type(player, "p");
    assert_sees(player, "Play counts steps");
    player_close(player);
}

TEST(a_new_maze_has_the_costs_asked_for)
{
    Player *player = player_open("--lab");
    player_type(player, "nc.5\n13x4\n");
    assert_int_equal(maze_costly_squares(lab_maze(player)), 5);
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lecture_shows_three_searches_go_wrong),
        cmocka_unit_test(a_key_turns_the_estimate),
        cmocka_unit_test(laid_costs_are_undone_kept_unsaved_and_named_in_play),
        cmocka_unit_test(a_new_maze_has_the_costs_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
