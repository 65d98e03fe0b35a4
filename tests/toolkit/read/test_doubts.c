/* Each doubt names the flag that settles it, and that flag gives the maze that was meant, without a word. */
#include "support/maze_reading.h"
#include "support/testing.h"

static void assert_settled(const char *text, MazeReading reading, const char *picture)
{
    MazeFile file;
    MazeFile meant;
    Failure failure;
    if (!maze_file_parse(&file, text, strlen(text), "maze.txt", reading, &failure)) {
        fail_msg("%s, in:\n%s", failure.message, text);
    }
    assert_true(maze_file_parse(&meant, picture, strlen(picture), "meant", (MazeReading){.is_preview = true},
                                &failure));
    assert_int_equal(file.maze.grid.rows, meant.maze.grid.rows);
    assert_int_equal(file.maze.grid.columns, meant.maze.grid.columns);
    assert_memory_equal(file.maze.grid.tiles, meant.maze.grid.tiles, (size_t)grid_area(&meant.maze.grid));
    assert_true(cell_equal(file.maze.start, meant.maze.start));
    assert_int_equal(file.maze.goals.count, 1);
    assert_true(maze_is_goal(&meant.maze, file.maze.goals.cells[0]));
    maze_free(&file.maze);
    maze_free(&meant.maze);
}

static void assert_told(const char *text, MazeReading reading, const char *advice)
{
    MazeFile file;
    Failure failure;
    if (!maze_file_parse(&file, text, strlen(text), "maze.txt", reading, &failure)) {
        assert_mentions(failure.message, advice);
        return;
    }
    assert_mentions(file.missing_ends.text, advice);
    maze_free(&file.maze);
}

TEST(a_doubt_about_rows_is_settled_by_lines)
{
    static const struct {
        const char *text;
        int32_t first;
        int32_t last;
        const char *meant;
    } CASES[] = {
        {"#####\n  #S E#\n  #####", 1, 3, "#####\n#S.E#\n#####"},
        {"Level 2\n#######\n####\nS  #\n##E#", 3, 5, "####\nS..#\n##E#"},
        {"S ##\n\n## #\nE  #", 1, 4, "S.##\n....\n##.#\nE..#"},
        {"Q7\n#####\n#####\n#S E#\n#####", 3, 5, "#####\n#S.E#\n#####"},
        {"S.#.E\n..#..\n..#..\n-----", 1, 3, "S.#.E\n..#..\n..#.."},
        {"+-+-+\n|S E|\n+-+-+\n\n|   |\n+-+-+", 1, 3, "+-+-+\n|S E|\n+-+-+"},
        {"A - B\n# # \nS  E", 2, 3, "#.#.\nS..E"},
        {"XXXT\n.S..\n...E", 2, 3, ".S..\n...E"},

        {"Maze\n####\n#####\n  #S E#\n  #####", 3, 5, "#####\n#S.E#\n#####"},

        {"+-+-+\n|S E|\n+-+-+\n\n+-+-+\n|   |\n+-+-+", 1, 3, "+-+-+\n|S E|\n+-+-+"},
        {"#########\n# # # # #\n# S   E #\n# # # # #", 2, 4, "#####\n#S.E#\n#####"},
        {"#####\n#S E#\n#####\n###", 1, 3, "#####\n#S.E#\n#####"},
        {"1,1,1,1,1\n,,,,\n1,S,0,0,1\n1,1,1,E,1", 1, 4, "#####\n#S..#\n###E#"},
        {"9\nS.#\n#.E", 2, 3, "S.#\n#.E"},
        {"0 1\n5 5\nS..#\n#..E", 3, 4, "S..#\n#..E"},
        {"S.\n#.\nE.\n\n..\n##\n..", 1, 3, "S.\n#.\nE."},
        {"# #######\n#       #\n####### #\n# #######\n#       #\n####### #", 1, 3,
         "#S#######\n#.......#\n#######E#"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_told(CASES[i].text, (MazeReading){0}, "--lines ");
        assert_settled(CASES[i].text, (MazeReading){.first_line = CASES[i].first, .last_line = CASES[i].last},
                       CASES[i].meant);
    }
    assert_told(".....  # = wall\nS.#.E\n..#..", (MazeReading){0}, "line 1: this looks like a row");
    assert_told("maze = \"\"\".....\nS.#.E\n..#..", (MazeReading){0}, "line 1: this looks like a row");
    assert_told("#####  S = start\n#S..#  E = exit\n### #\n#E..#\n#####", (MazeReading){0},
                "line 1: this looks like a row");
    assert_told(" \t \tS\n\t \tE\t", (MazeReading){0}, "--indent");
    assert_told("S0 10 00\n00 10 0E", (MazeReading){.walls = "1"}, "longer numbers");
    assert_told("Sink.\n##.#.\nE...#", (MazeReading){.walls = "#"}, "line 1: this looks like a row");
    assert_settled("Sink.\n##.#.\nE...#", (MazeReading){.walls = "#", .first_line = 1, .last_line = 3},
                   "S....\n##.#.\nE...#");
}

TEST(a_doubt_about_columns_is_settled_by_indent_and_pitch_and_not_by_lines)
{
    static const struct {
        const char *text;
        MazeReading reading;
        const char *advice;
        const char *meant;
    } CASES[] = {
        {"S  \n# #\n  E", {.pitch = 1}, "--pitch 1", "S..\n#.#\n..E"},
        {"S  \n# #\n  E", {.pitch = 2}, "--pitch 2", "S.\n##\n.E"},
        {"  S\n ##\n  E", {.first_column = 1}, "--indent N", "..S\n.##\n..E"},
        {"  S\n ##\n  E", {.first_column = 2}, "--indent N", ".S\n##\n.E"},
        {" S \n## \n E ", {.first_column = 1}, "--indent N", ".S.\n##.\n.E."},
        {"  S \n ## \n  E ", {.first_column = 2}, "--indent N", ".S.\n##.\n.E."},
        {"# S..\n# ##.\n# E..", {.first_column = 3}, "--indent N", "S..\n##.\nE.."},
        {"0 S..\n1 ##.\n2 E..", {.first_column = 3}, "--indent N", "S..\n##.\nE.."},
        {"########\n## SE ##\n########", {.pitch = 2}, "drawn twice", "####\n#SE#\n####"},
        {",S,,1\n,,,E\n,1,1,1", {.first_column = 1}, "--indent N", ".S.#\n...E\n.###"},
        {"S ##\n\nE  #",
         {.first_line = 1, .last_line = 3, .pitch = 1},
         "--lines FIRST-LAST",
         "S.##\n....\nE..#"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_told(CASES[i].text, (MazeReading){0}, CASES[i].advice);
        assert_told(CASES[i].text, (MazeReading){.first_line = 1, .last_line = 3},
                    strstr(CASES[i].advice, "--pitch") != NULL ? "--pitch" : "give --");
        assert_settled(CASES[i].text, CASES[i].reading, CASES[i].meant);
    }
    assert_settled("1: ##SS##\n2: ##  EE",
                   (MazeReading){.first_line = 1, .last_line = 2, .first_column = 4, .pitch = 2}, "#S#\n#.E");
}

TEST(a_doubt_about_walls_is_settled_by_naming_them)
{
    assert_told("-----\n-S E-\n-----", (MazeReading){0},
                "'-' along its border, which could be wall; give --wall");
    assert_settled("-----\n-S E-\n-----", (MazeReading){.walls = "-"}, "#####\n#S.E#\n#####");
    assert_told("-----\n-S  \n--E--", (MazeReading){0}, "give --wall CHARS");
    assert_told("S0p\n-+0\np|E", (MazeReading){0}, "among the symbols '+-0ESp|'; give --wall CHARS");
    assert_told("1S111\n11001\n10011\n10010\n110E1", (MazeReading){0}, "only the ones lead");
    assert_told("000000\n0S1110\n01001E\n000000", (MazeReading){0}, "border is of zeroes");
    assert_settled("000000\n0S1110\n01001E\n000000", (MazeReading){.walls = "0"},
                   "######\n#S...#\n#.##.E\n######");
    assert_told("0000\n0S10\n00E0\n0000", (MazeReading){0}, "border is of zeroes");
    assert_settled("0\t0\t0\t0\n0\t \tS\t0\n0\tE\t0\t0", (MazeReading){.walls = "0"}, "####\n#.S#\n#E##");
    assert_told("S10\n010\n01E", (MazeReading){0}, "--wall 0");
    assert_settled("S10\n010\n01E", (MazeReading){.walls = "1"}, "S#.\n.#.\n.#E");
}

TEST(a_doubt_about_marks_is_settled_by_naming_them)
{
    assert_told("D.F\n#.S", (MazeReading){.walls = "#"}, "has 'D', which could be floor or mark an end");
    assert_settled("D.F\n#.S", (MazeReading){.start = "D", .goal = "S"}, "S..\n#.E");
    assert_settled("D.F\n#.S", (MazeReading){.walls = "#", .start = "S", .goal = "F"}, "..E\n#.S");
    assert_told("S.#\n#.X\n#..", (MazeReading){.goal_is_placed = true}, "'X' could be wall or floor");
    assert_settled("S.#\n#.X", (MazeReading){.goal = "X"}, "S.#\n#.E");
    assert_told("201\n103", (MazeReading){0}, "each of '23' could be");
    assert_settled("201\n103", (MazeReading){.start = "2", .goal = "3"}, "S.#\n#.E");
    assert_told("201\n103", (MazeReading){.walls = "1"}, "--start and --goal with one of '23'");
    assert_settled("⬛\uFE0F⬛⬛\nS.E", (MazeReading){.walls = "⬛"}, "###\nS.E");
    assert_told("AGG\nWGZ", (MazeReading){.walls = "W"}, "could mark goals");
    assert_settled("AGG\nWGZ", (MazeReading){.walls = "W", .goal = "Z"}, "S..\n#.E");
    assert_settled("+-+-+\n|é ?|\n+-+-+", (MazeReading){.start = "é", .goal = "?"}, "+-+-+\n|S E|\n+-+-+");
}

TEST(an_unfamiliar_symbol_is_settled_by_its_place)
{
    static const char *const FILES[] = {"WWWWW\nWS EW\nWWWWW", "FFFFF\nFS EF\nFFFFF", "#####\n#S=E#\n#####",
                                        "#####\n#S.T#\n#####", "#####\n#S.X#\n#####", "▓▓▓▓▓\n▓S░E▓\n▓▓▓▓▓"};
    for (int32_t i = 0; i < COUNT_OF(FILES); i++) {
        assert_settled(FILES[i], (MazeReading){0}, "#####\n#S.E#\n#####");
    }
    assert_settled("wwwwww\nwSccTw\nwwwwww", (MazeReading){0}, "######\n#S..E#\n######");
    assert_told("######\n#S.=E#\n######", (MazeReading){0}, "'=' could be wall or floor");
    assert_told("oooooo\noSoooo\noowwEo\noooooo", (MazeReading){0}, "'ow' could be wall or floor");
    assert_told("#####\n#S.T#\n#.###", (MazeReading){0}, "'T' and a gap, and either could be the goal; give");
}

TEST(a_preview_gets_the_best_reading_and_the_doubt_as_data)
{
    static const char TEXT[] = "######\n#S.=E#\n######";
    MazeFile file;
    assert_true(maze_file_parse(&file, TEXT, strlen(TEXT), "maze.txt", (MazeReading){.is_preview = true},
                                &(Failure){""}));
    assert_int_equal(file.maze.grid.columns, 6);
    assert_int_equal(file.doubt.kind, DOUBT_WALLS);
    assert_string_equal(file.doubt.symbols.text, "=");
    assert_string_equal(file.doubt.sentence.text,
                        "line 2: '=' could be wall or floor, among the symbols '#.=ES'");
    assert_int_equal(maze_spelling_role(&file.spelling, '#'), ROLE_WALL);
    assert_settled(TEXT, (MazeReading){.walls = "#="}, "######\n#S.#E#\n######");
    assert_settled(TEXT, (MazeReading){.walls = "#"}, "######\n#S..E#\n######");
    maze_free(&file.maze);
}

TEST(a_flag_that_cannot_hold_is_refused)
{
    assert_told("S.E", (MazeReading){.start = "Q"}, "holds no 'Q'");
    assert_told("S.E", (MazeReading){.goal = "0,2"}, "one character");
    assert_told("S.E", (MazeReading){.start = "S", .goal = "S"}, "of its own");
    assert_told("S.E\n", (MazeReading){.first_line = 1, .last_line = 2}, "only 1 line");
}

TEST(ordinary_files_raise_no_doubt)
{
    static const char *const FILES[] = {
        "#####\n#S  #\n### #", "Maze 1\n3 5\n\n  #####\n  #S  #\n  ###E#\n\nA note",
        "  ```\n  #####\n  #S  #\n  ###E#\n  ```", "1,1,1,1,1\n1,S,0,0,1\n1,1,1,E,1",
        "m = ['#####',\n '#S  #', '###E#']"};
    for (int32_t i = 0; i < COUNT_OF(FILES); i++) {
        assert_settled(FILES[i], (MazeReading){0}, "#####\n#S..#\n###E#");
    }
    assert_reads_as("#######\n#S....#\n#.GGGG#\n#.GGGG#\n#.GGGG#\n#######",
                    "#######/#S....#/#.EEEE#/#.EEEE#/#.EEEE#/#######");
    assert_reads_with("00000\n01110\n01110\n00000", (MazeReading){.start_is_placed = true},
                      "...../.###./.###./.....");
    assert_settled("Maze 1\nS01001\n10000E", (MazeReading){0}, "S.#..#\n#....E");
    assert_settled("S #  \n  # #\n #  E", (MazeReading){0}, "S.#..\n..#.#\n.#..E");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_doubt_about_rows_is_settled_by_lines),
        cmocka_unit_test(a_doubt_about_columns_is_settled_by_indent_and_pitch_and_not_by_lines),
        cmocka_unit_test(a_doubt_about_walls_is_settled_by_naming_them),
        cmocka_unit_test(a_doubt_about_marks_is_settled_by_naming_them),
        cmocka_unit_test(an_unfamiliar_symbol_is_settled_by_its_place),
        cmocka_unit_test(a_preview_gets_the_best_reading_and_the_doubt_as_data),
        cmocka_unit_test(a_flag_that_cannot_hold_is_refused),
        cmocka_unit_test(ordinary_files_raise_no_doubt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
