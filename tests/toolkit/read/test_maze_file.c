/* The four families, their marks, and what must be refused. */
#include "support/maze_reading.h"
#include "support/testing.h"

static void assert_doubts(const char *text, const char *doubt)
{
    MazeFile file;
    Failure failure;
    assert_true(maze_file_parse(&file, text, strlen(text), "maze.txt", (MazeReading){0}, &failure));
    assert_mentions(file.missing_ends.text, doubt);
    maze_free(&file.maze);
}

TEST(a_grid_may_use_any_wall_floor_and_marks)
{
    static const char *const FILES[] = {
        "####\nS.#E\n#..#",       "%%%%\na %b\n%  %",
        "XXXX\ns-Xg\nX--X",       "****\n@ *E\n*  *",
        "@@@@\nS.@F\n@..@",       "████\nS █E\n█  █",
        "%%%%\nP %.\n%  %",       "####\nP.#E\n#..#",
        "####\n@.#E\n#..#",       "# # # #\nS - # E\n# - - #",

        "#,#,#,#\nS,,#,E\n#,,,#", "#\t#\t#\t#\nS\t\t#\tE\n#\t\t\t#",
    };
    for (int32_t i = 0; i < COUNT_OF(FILES); i++) {
        assert_reads_as(FILES[i], "####/S.#E/#..#");
    }
    assert_reads_as("# # # # #\n# S   E #\n# # # # #", "#####/#S.E#/#####");
    assert_reads_as("#  #  #  #  #\n#  S     E  #\n#  #  #  #  #", "#####/#S.E#/#####");
}

TEST(a_matrix_may_use_any_separator)
{
    static const char *const FILES[] = {
        "101\ns01\n1e0",
        "1 0 1\ns 0 1\n1 e 0",
        "1,0,1\nS,0,1\n1,F,0",
        "1; 0; 1\nS; 0; 1\n1; E; 0",
        "1\t0\t1\nS\t0\t1\n1\tE\t0",
        " 1  0  1\n S  0  1\n 1  E  0",
        "1.0,0.00E+00,1\nS,0,1\n1,E,0",
        "\"1\",\"0\",\"1\",\n\"S\",\"0\",\"1\",\n\"1\",\"E\",\"0\",",
        ",,,\n,1,0,1\n,S,0,1\n,1,E,0\n,,,",
        "sep=;\n1;0;1\nS;0;1\n1;E;0",
    };
    for (int32_t i = 0; i < COUNT_OF(FILES); i++) {
        assert_reads_as(FILES[i], "#.#/S.#/#E.");
    }
}

TEST(line_art_is_read_in_rooms_of_any_width)
{
    static const char *const FILES[] = {
        "+-+-+\n|S  |\n+-+ +\n|E  |\n+-+-+",
        "o---o---o\n| S     |\no---o   o\n| G     |\no---o---o",
        "+--+--+\ns     |\n+--+  +\ne     |\n+--+--+",
        "+-S-+---+\n|       |\n+---+   +\n|       |\n+ E +---+",
        "+  +--+\n|     |\n+--+  +\n      |\n+--+--+",
        "2x2\n+-----+\n|S    |\n+--+  +\n|E    |\n+-----+",
    };
    for (int32_t i = 0; i < COUNT_OF(FILES); i++) {
        assert_reads_as(FILES[i], "#####/#S..#/###.#/#E..#/#####");
    }
}

TEST(damaged_line_art_is_refused)
{
    assert_refused("+--+--+\n|S   E|\n+--+--+\n|     |", "line 4");
    assert_refused("+--+--+\n|S  |E|\n+--+--+", "'|' at character 5");
    assert_refused("+--+--+\n|  S E|\n+--+--+", "'S' at character 4");
    assert_refused("+- -+\n|S E|\n+---+", "half drawn");
    assert_refused("+--+---+\n|S    E|\n+--+---+", "evenly spaced");
}

TEST(moving_ai_letters_are_ground_and_no_marks)
{
    assert_reads_as("type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n", "..../####");
    assert_refused("type octile\nheight 1\nwidth 2\nmap\n.?\n", "--wall");
    assert_refused("type octile\nheight 1\nmap\n..\n", "'width N'");
}

TEST(a_grid_needs_no_walls_and_may_be_one_square)
{
    assert_reads_as("S..\n..E", "S../..E");
    assert_reads_as("@.\n.E", "S./.E");
    assert_reads_with("S\n\n  E",
                      (MazeReading){.first_line = 1, .last_line = 3, .first_column = 1, .pitch = 1},
                      "S../.../..E");
    assert_reads_as("0 0\n0 0", "../..");
    assert_reads_as("00\n00", "../..");
    assert_reads_with("S E", (MazeReading){.pitch = 1}, "S.E");
    assert_reads_as("S", "S");
    assert_reads_as("0", ".");
}

TEST(two_gaps_are_start_and_goal_only_without_marks)
{
    assert_reads_as("# ##\n#\n####", "#S##/#..E/####");
    assert_reads_as("# ##\n#S\n####", "#.##/#S../####");
    assert_reads_as("# ##\n   #\n## #", "#.##/...#/##.#");
    assert_reads_as("#  #\n#  #\n####", "#..#/#..#/####");
}

TEST(unclear_marks_name_the_flag_that_settles_them)
{
    assert_reads_as("E.S.e", "E.S.E");
    assert_doubts("S.S.E", "several starts; give --from");
    assert_doubts("S.G.E", "different letters; give --to");
    assert_reads_as("#######\n#@CMZE#\n#######", "#######/#S...E#/#######");
    assert_reads_as("%%%%%%\n%PGo.%\n%%%%%%", "######/#S..E#/######");
    assert_reads_as("%P.G.%", "#SE.E#");
    assert_reads_as("#P.G.#", "#S.E.#");
    assert_doubts("#P  .. G#", "different letters; give --to");
    assert_doubts("S..", "no goal; give --to");
    assert_doubts("...", "--from R,C and --to R,C");
}

TEST(unclear_walls_are_refused_until_named)
{
    static const char JOINED[] = "X*X\n**X";
    static const char SPACED[] = "X * X\n* * X";
    assert_refused(JOINED, "--wall");
    assert_refused("#?#\nS.E", "line 1: '?' could be wall or floor");
    assert_bytes_read_as(JOINED, strlen(JOINED), "*", ".#./##.");
    assert_bytes_read_as(SPACED, strlen(SPACED), "*", ".#./##.");
}

TEST(a_header_that_lies_is_refused)
{
    assert_refused("3 5\nS..\n..E", "says 3 by 5");
    assert_refused("99999999999 2\nS..\n..E", "size line");
    assert_refused("type octile\nheight 3\nwidth 2\nmap\n..\n..", "height 3");
    assert_refused("type octile\nheight 1\nwidth 3\nmap\n..", "width 3");
    assert_refused("type octile\nheight 0\nwidth 0\nmap\n", "1 to 4096");
}

TEST(a_damaged_row_is_neither_mended_nor_taken_for_a_title)
{
    assert_refused("S...\n..\n...E", "line 2: this row has 2");
    assert_refused("1,,1\n0,0,0", "line 1");
    assert_refused("error,0,1\n0,0,0\n0,1,0", "line 1");
    assert_refused("###oil#####\n#S       E#\n###########", "line 1");
    assert_refused("###\nS E\n###\n\n###\n# #\n###", "one maze");
    assert_refused("010\n000\n010\n\n111\n000\n010", "one maze");
}

TEST(what_holds_no_maze_is_refused)
{
    static const char PICTURE[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
    static const char ZEROES[64] = {0};
    assert_refused("", "empty");
    assert_refused("\xEF\xBB\xBF \r\n\r\n", "empty");
    assert_refused("S.\xDB\n\xDB.E\n", "save the file as UTF-8");
    assert_refused("Dear reader\n12 12\n", "no maze");
    assert_bytes_refused(PICTURE, sizeof PICTURE, "picture");
    assert_bytes_refused(PICTURE + 1, sizeof PICTURE - 1, "binary");
    assert_bytes_refused(ZEROES, sizeof ZEROES, "binary");
}

TEST(a_side_may_be_4096_squares_and_no_more)
{
    char row[GRID_MAX_SIDE + 2] = "";
    char column[2 * (GRID_MAX_SIDE + 1)];
    memset(row, '.', GRID_MAX_SIDE);
    assert_reads_as(row, row);
    row[GRID_MAX_SIDE] = '.';
    assert_refused(row, "1 by 4097");
    for (size_t i = 0; i < sizeof column; i++) {
        column[i] = ".\n"[i % 2];
    }
    assert_bytes_refused(column, sizeof column, "4097 by 1");
}

TEST(a_huge_line_is_refused)
{
    enum { SIZE = 1 << 20 };
    FILE *stream = tmpfile();
    assert_non_null(stream);
    for (int32_t i = 0; i < SIZE; i++) {
        fputc('#', stream);
    }
    assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
    MazeFile file;
    Failure failure;
    assert_false(maze_file_read_on(&file, "", 0, stream, "maze.txt", (MazeReading){0}, &failure));
    assert_mentions(failure.message, "4096");
    fclose(stream);
}

TEST(a_flood_of_blank_lines_is_refused)
{
    char lines[20000];
    memset(lines, '\n', sizeof lines);
    assert_bytes_refused(lines, sizeof lines, "more than 16384 lines");
}

TEST(a_word_processors_spaces_and_crosses_are_floor_and_wall)
{
    assert_reads_as("S\u00A0\u00D7\n\u00D7\u00D7"
                    "E\n",
                    "S.#/##E");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_may_use_any_wall_floor_and_marks),
        cmocka_unit_test(a_matrix_may_use_any_separator),
        cmocka_unit_test(line_art_is_read_in_rooms_of_any_width),
        cmocka_unit_test(damaged_line_art_is_refused),
        cmocka_unit_test(moving_ai_letters_are_ground_and_no_marks),
        cmocka_unit_test(a_grid_needs_no_walls_and_may_be_one_square),
        cmocka_unit_test(two_gaps_are_start_and_goal_only_without_marks),
        cmocka_unit_test(unclear_marks_name_the_flag_that_settles_them),
        cmocka_unit_test(unclear_walls_are_refused_until_named),
        cmocka_unit_test(a_header_that_lies_is_refused),
        cmocka_unit_test(a_damaged_row_is_neither_mended_nor_taken_for_a_title),
        cmocka_unit_test(what_holds_no_maze_is_refused),
        cmocka_unit_test(a_side_may_be_4096_squares_and_no_more),
        cmocka_unit_test(a_huge_line_is_refused),
        cmocka_unit_test(a_flood_of_blank_lines_is_refused),
        cmocka_unit_test(a_word_processors_spaces_and_crosses_are_floor_and_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
