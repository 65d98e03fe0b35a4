/* Where a maze ends and its surroundings begin. */
#include "support/maze_reading.h"
#include "support/testing.h"

static void assert_named_reads_as(const char *text, const char *walls, const char *picture)
{
    assert_bytes_read_as(text, strlen(text), walls, picture);
}

TEST(any_title_changes_nothing_above_a_border)
{
    static const char *const TITLES[] = {"Q1",
                                         "Ex 1",
                                         "No. 3",
                                         "#1",
                                         "Anna",
                                         "迷宫",
                                         "(5, 7)",
                                         "R=5 C=7",
                                         "# 3x4",
                                         "# MAZE#",
                                         "7 (9x9)",
                                         "Maze 12\n-------",
                                         "Maze 12\n-------\n",
                                         "0 = floor, 1 = wall",
                                         "Size: 11 x 11"};
    static const char *const MAZES[] = {"#######\n#S..#E#\n#######", "#######\n#S  #E#\n#######",
                                        "# # # # # # #\n# S - - # E #\n# # # # # # #"};
    for (int32_t i = 0; i < COUNT_OF(TITLES) * COUNT_OF(MAZES); i++) {
        char text[128];
        snprintf(text, sizeof text, "%s\n%s", TITLES[i / COUNT_OF(MAZES)], MAZES[i % COUNT_OF(MAZES)]);
        assert_reads_as(text, "#######/#S..#E#/#######");
        assert_named_reads_as(text, "#", "#######/#S..#E#/#######");
    }
}

TEST(a_short_title_changes_nothing_above_drawn_floor)
{
    assert_refused("# 3 4\n0 1 0 0\n0 1 0 1\n0 0 0 0", "apart from the maze on lines 2-4");
    assert_reads_as("Q7\nS.#.\n..#E", "S.#./..#E");
    assert_reads_as("Q7\nS # \n# #E", "S.#./#.#E");
    assert_named_reads_as("Q7\nS # \n# #E", "#", "S.#./#.#E");
    assert_reads_as("Q7\n3x5\n#####\n#S E#\n#####", "#####/#S.E#/#####");
}

TEST(a_first_row_is_no_title_for_holding_letters)
{
    assert_named_reads_as("SOOWE\nOWOWO\nOWOOO", "W", "S..#E/.#.#./.#...");
    assert_named_reads_as("SOWE", "W", "S.#E");
    assert_refused("Start,,#,\n#,,#,\n#,,,E", "line 1");
    assert_refused("NaN,1,1\n1,1,1\n1,0,1", "line 1");
    assert_refused("0010NaN01\n0000000\n0101010", "line 1");
}

TEST(dashes_are_a_row_only_where_they_can_be_floor)
{
    assert_reads_as("#######\n# # # #\n#S###E#\n-------", "#######/#.#.#.#/#S###E#");
    assert_refused("Maze\n-----\nS#-#E", "a row of the maze on lines 2-3");
    assert_refused("Maze\n-----\n  -S E-\n  -----", "line 2");
    assert_reads_with("S # E\n  # #\n-----", (MazeReading){.first_line = 1, .last_line = 3},
                      "S.#.E/..#.#/.....");
    assert_named_reads_as("-----\n|S E|\n-----", "-|", "#####/#S.E#/#####");
}

TEST(blank_floor_is_neither_lost_nor_made_up)
{
    assert_refused("['     ', '.    ', '    P']", "--pitch");
    assert_refused("['  -', ' - ']", "--pitch");
    assert_reads_with("['  .', 'P  ']", (MazeReading){.pitch = 1}, "..E/S..");
    const char *wide = "BBBBBBBBBBBBBBB\n\nB S         E B\n\nBBBBBBBBBBBBBBB\n";
    MazeFile file;
    Failure failure;
    assert_false(maze_file_parse(&file, wide, strlen(wide), "maze",
                                 (MazeReading){.first_line = 1, .last_line = 5}, &failure));
    assert_mentions(failure.message, "every other line blank");
}

TEST(a_note_may_follow_a_border_or_a_map)
{
    assert_reads_as("#####\n#S E#\n#####\nS = start, E = exit", "#####/#S.E#/#####");
    assert_reads_as("```\ntype octile\nheight 1\nwidth 3\nmap\n.@.\n```\n\nA note", "S#E");
    assert_refused("type octile\nheight 1\nwidth 3\nmap\n.@.\n\n...", "height 1");
}

TEST(blank_edges_are_floor_where_there_is_no_border)
{
    const MazeReading three_lines = {.first_line = 1, .last_line = 3};
    assert_refused("S # E\n  #  \n     ", "edges that cannot be seen");
    assert_reads_with("S # E\n  #  \n     ", (MazeReading){.first_line = 1, .last_line = 3, .pitch = 1},
                      "S.#.E/..#../.....");
    assert_reads_with("     \n ### \nS#E  ", three_lines, "...../.###./S#E..");
    assert_reads_with("  S\n ##\n  E", (MazeReading){.first_column = 1}, "..S/.##/..E");
    assert_reads_as("3 3\nS  \n## \nE  ", "S../##./E..");
}

TEST(a_sheets_empty_edge_is_in_doubt_where_there_is_no_border)
{
    assert_refused("S,1,E\n,1,\n,,", "on lines 1-2");
    assert_refused(",S,,1\n,,,E", "--indent N");
    assert_reads_with("S,1,E\n,1,\n.,,", (MazeReading){.first_line = 1, .last_line = 3}, "S#E/.#./...");
    assert_reads_as("2,3\nS,,E\n1,1,\n,,", "S.E/##.");
    assert_reads_as(",,,,\n,1,1,1,1\n,S,,,1\n,1,1,E,1\n,,,,", "####/S..#/##E#");
}

TEST(printed_tables_lose_their_brackets_and_labels)
{
    static const char *const FILES[] = {
        "[[0 1 0 0 1]\n [0 0 0 1 1]]",
        "maze = [[0, 1, 0, 0, 1],\n        [0, 0, 0, 1, 1]]",
        "int maze[2][5] = {\n    {0,1,0,0,1},\n    {0,0,0,1,1}\n};",
        "['.', '#', '.', '.', '#']\n['.', '.', '.', '#', '#']",
        "0,1,2,3,4\n0,1,0,0,1\n0,0,0,1,1",
        ",0,1,2,3,4\n0,0,1,0,0,1\n1,0,0,0,1,1",
        "   0  1  2  3  4\n0  0  1  0  0  1\n1  0  0  0  1  1",
    };
    for (int32_t i = 0; i < COUNT_OF(FILES); i++) {
        assert_reads_as(FILES[i], ".#..#/...##");
    }
    assert_named_reads_as("0,1,2,3\n0,0,0,1", "1", ".#../...#");
    assert_named_reads_as("[0]\n[0]", "[]", "#.#/#.#");
    assert_refused("[0, 1], [1, 1]\n[0, 0], [0, 1]", "line 1");
}

TEST(marks_may_stand_outside_the_entrances_of_line_art)
{
    assert_reads_as(" S\n+  +--+\n|     |\n+--+  +\n     E", "#####/#S.E#/#####");
    assert_reads_as("  +--+--+\nS         E\n  +--+--+", "#####/#S.E#/#####");
    assert_refused("+--+--+\nS     |E\n+--+--+", "'E' at character 8");
}

TEST(line_art_needs_some_posts_but_not_all)
{
    assert_reads_as("+-----------+\n| S         |\n+-------+   |\n| E         |\n+-----------+",
                    "#######/#S....#/#####.#/#E....#/#######");
    assert_refused("+---+\n|S..|\n|...|\n|..E|\n+---+", "rooms or squares");
    assert_named_reads_as("+-----+\n|S # E|\n+-----+", "+-|#", "#######/#S.#.E#/#######");
}

TEST(a_room_marked_twice_is_one_goal)
{
    static const char *const DRAWINGS[] = {"+--+--+\n|S  EE|\n+--+--+", "+--+--+\n|S  E E\n+--+--+",
                                           "+--+E +\n|S    |\n+--+ E+"};
    for (int32_t i = 0; i < COUNT_OF(DRAWINGS); i++) {
        MazeFile file;
        Failure failure;
        assert_true(
            maze_file_parse(&file, DRAWINGS[i], strlen(DRAWINGS[i]), "maze.txt", (MazeReading){0}, &failure));
        assert_int_equal(file.maze.goals.count, 1);
        maze_free(&file.maze);
        assert_reads_as(DRAWINGS[i], "#####/#S.E#/#####");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_title_changes_nothing_above_a_border),
        cmocka_unit_test(a_short_title_changes_nothing_above_drawn_floor),
        cmocka_unit_test(a_first_row_is_no_title_for_holding_letters),
        cmocka_unit_test(dashes_are_a_row_only_where_they_can_be_floor),
        cmocka_unit_test(blank_floor_is_neither_lost_nor_made_up),
        cmocka_unit_test(a_note_may_follow_a_border_or_a_map),
        cmocka_unit_test(blank_edges_are_floor_where_there_is_no_border),
        cmocka_unit_test(a_sheets_empty_edge_is_in_doubt_where_there_is_no_border),
        cmocka_unit_test(printed_tables_lose_their_brackets_and_labels),
        cmocka_unit_test(marks_may_stand_outside_the_entrances_of_line_art),
        cmocka_unit_test(line_art_needs_some_posts_but_not_all),
        cmocka_unit_test(a_room_marked_twice_is_one_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
