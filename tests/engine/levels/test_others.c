/* Descent, and a maze from a file, as levels. */
#include "engine/levels/descent/descent.h"
#include "engine/levels/maze/maze.h"
#include "support/match.h"
#include "support/testing.h"
#include "toolkit/read.h"
#include "toolkit/write.h"

static const Action CLAIM = {.kind = ACTION_CLAIM};

static void draw_descent(Match *match, const char *letters, Cell source, Cell destination)
{
    Failure failure;
    Descent descent = {.source = source, .destination = destination};
    assert_true(descent_read_grid(&descent.grid, letters, strlen(letters), 60, &failure));
    assert_true(descent_to_board(&match->board, &descent, &failure));
    grid_free(&descent.grid);
    level_begin(&match->board, &match->state);
}

static bool load_maze(Match *match, const char *text, Failure *failure)
{
    MazeFile file;
    assert_true(
        maze_file_parse(&file, text, strlen(text), "maze", (MazeReading){.is_preview = true}, failure));
    const bool made = maze_to_board(&match->board, &file.maze, failure);
    maze_free(&file.maze);
    if (made) {
        level_begin(&match->board, &match->state);
    }
    return made;
}

TEST(descent_steps_go_down_on_green_and_up_takes_one_back)
{
    Match match;
    draw_descent(&match, "RGR GYG RRG", (Cell){0, 1}, (Cell){2, 2});
    assert_int_equal(match.board.par, 2);
    match_walk(&match, "UD");
    assert_same_cell(match.state.player, (Cell){0, 1});
    match_walk(&match, "LL"); /* the second would leave the board, and does not wrap round */
    assert_same_cell(match.state.player, (Cell){1, 0});
    match_walk(&match, "URD");
    assert_int_equal(match.state.outcome, OUTCOME_WON);
    assert_int_equal(match.state.moves, 2);
    match_free(&match);
}

TEST(the_planner_backs_out_of_a_dead_end)
{
    Match match;
    draw_descent(&match, "RGR GYG RRG", (Cell){0, 1}, (Cell){2, 2});
    match_walk(&match, "L");
    assert_int_equal(match_follow_plan(&match), PLAN_FOUND);
    match_free(&match);
}

TEST(a_claim_wins_only_where_there_is_no_path)
{
    Match match;
    draw_descent(&match, "RGR GYG RRG", (Cell){0, 1}, (Cell){2, 2});
    match_turn(&match, CLAIM);
    assert_int_equal(match.state.outcome, OUTCOME_WRONG_CLAIM);
    match_free(&match);
    draw_descent(&match, "RGR GYR RRG", (Cell){0, 1}, (Cell){2, 2});
    match_walk(&match, "L");
    assert_int_equal(match_follow_plan(&match), PLAN_FOUND);
    assert_true(match.state.own.descent.claimed);
    match_free(&match);
}

TEST(a_source_that_is_the_destination_is_won_at_once)
{
    Match match;
    draw_descent(&match, "GGG GGG GGG", (Cell){1, 1}, (Cell){1, 1});
    assert_int_equal(match.state.outcome, OUTCOME_WON);
    match_free(&match);
}

TEST(the_nearest_goal_sets_the_par_and_any_goal_wins)
{
    Match match;
    Failure failure;
    assert_true(load_maze(&match, "########\n#E..S.E#\n########\n", &failure));
    assert_int_equal(match.board.par, 2);
    match_walk(&match, "LLL");
    assert_int_equal(match.state.outcome, OUTCOME_WON);
    match_free(&match);
}

TEST(in_line_art_a_step_is_a_room)
{
    Match match;
    Failure failure;
    assert_true(load_maze(&match, "+---+---+\n| S | G |\n+   +   +\n|       |\n+---+---+\n", &failure));
    assert_int_equal(match.board.par, 3);
    match_walk(&match, "RD");
    assert_same_cell(match.state.player, (Cell){3, 1});
    assert_int_equal(match_follow_plan(&match), PLAN_FOUND);
    assert_int_equal(match.state.moves, 3);
    match_free(&match);
}

TEST(a_maze_without_marks_gets_far_ends_and_one_without_a_path_is_refused)
{
    Match match;
    Failure failure;
    assert_true(load_maze(&match, "########\n#.#....#\n######.#\n########\n", &failure));
    assert_int_equal(match.board.par, 4);
    match_free(&match);
    assert_false(load_maze(&match, "#####\n#S#E#\n#####\n", &failure));
    assert_mentions(failure.message, "no path");
}

TEST(a_maze_with_only_a_goal_starts_farthest_from_it)
{
    Match match;
    Failure failure;
    assert_true(load_maze(&match, "########\n#..E...#\n########\n", &failure));
    assert_same_cell(match.board.start, (Cell){1, 6});
    match_free(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(descent_steps_go_down_on_green_and_up_takes_one_back),
        cmocka_unit_test(the_planner_backs_out_of_a_dead_end),
        cmocka_unit_test(a_claim_wins_only_where_there_is_no_path),
        cmocka_unit_test(a_source_that_is_the_destination_is_won_at_once),
        cmocka_unit_test(the_nearest_goal_sets_the_par_and_any_goal_wins),
        cmocka_unit_test(in_line_art_a_step_is_a_room),
        cmocka_unit_test(a_maze_without_marks_gets_far_ends_and_one_without_a_path_is_refused),
        cmocka_unit_test(a_maze_with_only_a_goal_starts_farthest_from_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
