/* The bench: how the Lab begins, new mazes, strokes, and saving from an editor. */
#include <stdio.h>

#include "app/support/lab.h"
#include "app/support/lab_mazes.h"
#include "lab/editors/editors.h"
#include "maze/carve.h"
#include "support/scratch.h"

#define BLANK "S..\n..E\n"
#define EDITED "S#.\n..E\n"

static void save_at_once(Player *player)
{
    player_chord(player, KEY(LCTRL), KEY(S));
}

TEST(a_prepared_moment_leaves_an_unsaved_maze_for_a_later_run)
{
    player_close(player_open(""));
    scratch_write("lab-unsaved-1.txt", EDITED);
    Player *player = player_reopen(message_of("--lab %s", scratch_write("given.txt", BLANK)).text);
    assert_sees(player, "given.txt");
    player_type(player, "3s ");
    player_close(player);
    assert_string_equal(scratch_read("lab-unsaved-2.txt"), "S..\n#.E\n");
    player = player_reopen("--lab --seed 7");
    assert_sees(player, "A sample maze");
    player_close(player);
    player = player_reopen("--lab");
    assert_sees(player, "Your last maze");
    assert_false(grid_is_floor(&lab_maze(player)->grid, (Cell){0, 1}));
    player_close(player);
}

TEST(any_number_of_unsaved_mazes_are_kept_and_come_back)
{
    enum { KEPT = 25 };
    Player *player = lab_visit(player_open(""), BLANK);
    for (int32_t number = 1; number <= KEPT; number++) {
        scratch_write(label_of("lab-unsaved-%d.txt", number).text, BLANK);
    }
    player_type(player, "3d ");
    player_close(player);
    assert_string_equal(scratch_read("lab-unsaved-26.txt"), EDITED);
    for (int32_t number = 1; number <= KEPT; number++) {
        assert_true(system_remove(scratch_path(label_of("lab-unsaved-%d.txt", number).text)));
    }
    player = player_reopen("--lab");
    assert_false(grid_is_floor(&lab_maze(player)->grid, (Cell){0, 1}));
    player_close(player);
}

TEST(a_new_maze_has_the_seed_and_the_loops_asked_for)
{
    Player *player = player_open("--lab");
    player_type(player, "ne2026\nl.125\n");
    for (int32_t kind = 0; kind < CARVE_ALGORITHM_COUNT; kind++) {
        player_type(player, label_number(2 + kind).text);
        player_type(player, "12x15\n");
        const CarveSpec as_mazetool = {
            .rows = 12, .columns = 15, .algorithm = (CarveAlgorithm)kind, .loop_permille = 125, .seed = 2026};
        assert_sees(player, "seed 2026, loops 12.5%");
        Maze maze;
        Failure failure;
        assert_true(maze_generate(&maze, &as_mazetool, &failure));
        assert_int_equal(maze_fingerprint(lab_maze(player)), maze_fingerprint(&maze));
        maze_free(&maze);
        player_type(player, "n");
    }
    player_close(player);
}

TEST(a_stroke_has_no_gaps_and_touches_only_cells_that_the_true_line_does)
{
    enum { REACH = 13 };
    const Cell from = {REACH, REACH};
    for (int32_t down = -REACH; down <= REACH; down++) {
        for (int32_t across = -REACH; across <= REACH; across++) {
            const Cell to = {from.row + down, from.column + across};
            Cell at = from;
            for (int32_t left = cell_distance(from, to); left > 0; left--) {
                const Cell next = lab_line_next(from, to, at);
                assert_int_equal(cell_distance(at, next), 1);
                at = next;
                const int32_t off = (at.row - from.row) * across - (at.column - from.column) * down;
                assert_true(2 * abs(off) <= abs(down) + abs(across));
            }
            assert_true(cell_equal(at, to));
        }
    }
}

TEST(the_editor_saves_at_once_and_keeps_its_cursor_and_tool)
{
    Player *player = player_open("--lab");
    player_type(player, "n12x3\nd 2s");
    save_at_once(player);
    assert_sees(player, "Save to >>");
    player_tap(player, KEY(ESCAPE));
    assert_ptr_equal(player_screen(player)->kind, &LAB_EDIT_SCREEN);
    save_at_once(player);
    player_type(player, "\n");
    assert_string_equal(scratch_read("lab.txt"), EDITED);
    player_type(player, " ");
    save_at_once(player);
    assert_string_equal(scratch_read("lab.txt"), ".#.\n.SE\n");
    assert_ptr_equal(player_screen(player)->kind, &LAB_EDIT_SCREEN);
    player_close(player);
}

TEST(so_does_the_editor_for_puzzles)
{
    Player *player = player_open("--lab");
    player_type(player, "4dd6");
    save_at_once(player);
    player_tap(player, KEY(ESCAPE));
    player_type(player, " ");
    save_at_once(player);
    player_type(player, "\nd ");
    save_at_once(player);
    assert_mentions(scratch_read("puzzle.txt"), "@.CC");
    assert_ptr_equal(player_screen(player)->kind, &LAB_PUZZLE_SCREEN);
    player_close(player);
    player = player_reopen(message_of("--lab %s", scratch_path("puzzle.txt")).text);
    assert_ptr_equal(player_screen(player)->kind, &LAB_PUZZLE_SCREEN);
    player_close(player);
}

TEST(a_file_that_would_lose_anything_is_asked_about_once)
{
    static const char *const FILES[] = {"Week three\n#####\n#S.E#\n#####\n",
                                        "#####\n#S.E#\n#####\n\nBy Monday\n", "#####\n#S E#\n#####\n",
                                        "#####\n#@.E#\n#####\n"};
    for (int32_t i = 0; i < COUNT_OF(FILES); i++) {
        Player *player = lab_visit(player_open(""), FILES[i]);
        player_type(player, "3d ");
        save_at_once(player);
        assert_sees(player, "loses");
        assert_string_equal(scratch_read("given.txt"), FILES[i]);
        player_type(player, "r");
        assert_string_equal(scratch_read("given.txt"), "#####\n#S#E#\n#####\n");
        player_type(player, " ");
        save_at_once(player);
        assert_string_equal(scratch_read("given.txt"), "#####\n#S.E#\n#####\n");
        assert_ptr_equal(player_screen(player)->kind, &LAB_EDIT_SCREEN);
        player_close(player);
    }
}

TEST(another_name_is_offered_that_is_free)
{
    static const char TITLED[] = "Week three\n#####\n#S.E#\n#####\n";
    Player *player = lab_visit(player_open(""), TITLED);
    scratch_write("given-2.txt", BLANK);
    save_at_once(player);
    player_type(player, "n\n");
    assert_string_equal(scratch_read("given.txt"), TITLED);
    assert_string_equal(scratch_read("given-2.txt"), BLANK);
    assert_string_equal(scratch_read("given-3.txt"), "#####\n#S.E#\n#####\n");
    player_close(player);
}

TEST(plain_line_art_is_saved_unasked)
{
    Player *player = lab_visit(player_open(""), "+---+---+\n| S |   |\n+   +---+\n|     E |\n+---+---+\n");
    player_type(player, "3d ");
    save_at_once(player);
    assert_mentions(scratch_read("given.txt"), "| S     |");
    player_close(player);
}

TEST(a_file_that_another_program_has_changed_is_not_replaced_unasked)
{
    Player *player = lab_visit(player_open(""), BLANK);
    player_type(player, "3d ");
    scratch_write("given.txt", "SE\n");
    save_at_once(player);
    assert_sees(player, "Replace it");
    assert_string_equal(scratch_read("given.txt"), "SE\n");
    player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_prepared_moment_leaves_an_unsaved_maze_for_a_later_run),
        cmocka_unit_test(any_number_of_unsaved_mazes_are_kept_and_come_back),
        cmocka_unit_test(a_new_maze_has_the_seed_and_the_loops_asked_for),
        cmocka_unit_test(a_stroke_has_no_gaps_and_touches_only_cells_that_the_true_line_does),
        cmocka_unit_test(the_editor_saves_at_once_and_keeps_its_cursor_and_tool),
        cmocka_unit_test(so_does_the_editor_for_puzzles),
        cmocka_unit_test(a_file_that_would_lose_anything_is_asked_about_once),
        cmocka_unit_test(another_name_is_offered_that_is_free),
        cmocka_unit_test(plain_line_art_is_saved_unasked),
        cmocka_unit_test(a_file_that_another_program_has_changed_is_not_replaced_unasked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
