#include <stdio.h>

#include "base/random.h"

#include "maze/carve.h"
#include "support/maze_reading.h"
#include "support/testing.h"
#include "toolkit/write.h"

enum { TEXT_CAPACITY = 1 << 13 };

/* A doubt, if there is one, comes back with it. */
static MazeFile read_list(const char *text)
{
    MazeFile file;
    Failure failure;
    if (!maze_file_parse(&file, text, strlen(text), "list", (MazeReading){.is_preview = true}, &failure)) {
        fail_msg("%s: %s", text, failure.message);
    }
    assert_int_equal(file.family, FAMILY_LIST);
    return file;
}

static void assert_rows(const char *text, const char *picture)
{
    MazeFile file = read_list(text);
    assert_string_equal(file.doubt.sentence.text, "");
    maze_free(&file.maze);
    assert_reads_as(text, picture);
}

static void assert_no_list(const char *text, const char *walls)
{
    MazeFile file;
    Failure failure;
    if (maze_file_parse(&file, text, strlen(text), "list", (MazeReading){.walls = walls}, &failure)) {
        maze_free(&file.maze);
    } else {
        assert_mentions(failure.message, "--lines");
    }
    assert_int_not_equal(file.family, FAMILY_LIST);
}

TEST(numbers_read_alike_in_every_language)
{
    static const char *const TEXTS[] = {
        "[[0, 1, 0], [0, 0, 1]]",
        "((0, 1, 0), (0, 0, 1),)",
        "[[0. 1.\n  0.]\n [0. 0.\n  1.]]",
        "array([[0.0, 1.0, 0.0],\n       [0.000e+00, 0., 1.]], shape=(2, 3), dtype=float32)",
        "np.array([[False,  True, False], [false, false, true]])",
        "int maze[2][3] = {\n  {0,1,0}, // top\n  {0,0,1},\n};",
        "int[][] maze = new int[][]{{0,1,0},{0,0,1}};",
        "# My maze (easy)\nmaze = [  # rows\n  [0, 1, 0],  # it's [0]\n  [0, 0, 1],\n]\nstart = (0, 0)\n",
        "[0, 1, 0]\n[0, 0, 1]\n\nPath: [(0, 0), (1, 0)]",
        "Maze (2x3)\n(0, 1, 0)\n(0, 0, 1)",
        "Лабиринт\n[0, 1, 0]\n[0, 0, 1]",
        "{\n\"w\": 3,\n\"h\": 2,\n\"m\": [[0, 1, 0], [0, 0, 1]]\n}",
        "2\n3\n[0, 1, 0]\n[0, 0, 1]",
        "Q1\n[0, 1, 0]\n[0, 0, 1]",
        "2 3\n[010]\n[001]",
        "M = [0 1 0; 0 0 1];",
        "let maze = vec![vec![0, 1, 0], vec![0, 0, 1]];",
        "const M: [[u8; 3]; 2] = [[0, 1, 0], [0, 0, 1]];",
        "class Maze {\n static int[][] m = {\n {0, 1, 0}, /* top */\n {0, 0, 1}};\n}",
        "val m = arrayOf(\n intArrayOf(0, 1, 0),\n intArrayOf(0, 0, 1))",
        "```python\n[['010'], ['001']]\n```",
        "{\"name\": \"one\", \"maze\": [[\"0\", \"1\", \"0\"], [\"0\", \"0\", \"1\"]]}",
    };
    for (int32_t i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_rows(TEXTS[i], ".#./..#");
    }
}

TEST(characters_and_strings_keep_their_spaces)
{
    static const char *const TEXTS[] = {
        "[' # ', 'S E']",
        "[' # \\n',\n 'S E\\n']",
        "[' #'\n ' ',\n 'S '\n 'E']",
        "[' # ' 'S E']",
        "array([[' ', '#', ' '], ['S', '', 'E']], dtype='<U1')",
        "[[b' ' b'#' b' ']\n [b'S' b' ' b'E']]",
        "[ , #,  ]\n[S,  , E]",
        "char *rows[] = {\" # \", \"S E\"};",
    };
    for (int32_t i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_rows(TEXTS[i], ".#./S.E");
    }
    static const char ODD[] = "[\"\\u2588\", \"]\"]\n['█', ',']";
    assert_bytes_read_as(ODD, strlen(ODD), "█", "#./#.");
    assert_rows("['#', '#', '#']\n['S', '.', 'E']\n['#', '#', '#']", "###/S.E/###");
    assert_rows("maze = [\n    \"S#E\",\n]", "S#E");
    assert_rows("[[#, .], [., #]]", "#S/E#");
}

TEST(a_line_may_end_between_any_two_tokens)
{
    Random random = {1};
    for (int32_t round = 0; round < 300; round++) {
        char text[TEXT_CAPACITY] = "[";
        char rows[TEXT_CAPACITY] = "";
        char *out = text + 1;
        const int32_t columns = 2 + round % 11;
        for (int32_t i = 0, size = 0; i < columns * (1 + round % 7); i++) {
            const bool last = i % columns == columns - 1;
            const int32_t bit = random_below(&random, 2);
            out += snprintf(out, 16, "%s%d%s%s%c", i % columns == 0 ? "[" : "", bit, last ? "]" : "",
                            round % 2 == 0 ? "," : "", " \n"[random_below(&random, 2)]);
            size += snprintf(rows + size, 3, "%d%s", bit, last ? "\n" : "");
        }
        *out = ']';
        MazeFile list = read_list(text);
        MazeFile matrix;
        assert_true(maze_file_parse(&matrix, rows, strlen(rows), "matrix", (MazeReading){.is_preview = true},
                                    &(Failure){""}));
        assert_int_equal(list.maze.grid.columns, columns);
        assert_int_equal(list.maze.grid.rows, 1 + round % 7);
        assert_memory_equal(list.maze.grid.tiles, matrix.maze.grid.tiles, (size_t)grid_area(&list.maze.grid));
        maze_free(&list.maze);
        maze_free(&matrix.maze);
    }
}

TEST(faults_are_refused_with_their_line)
{
    static const char *const CASES[][2] = {
        {"[[0, 1],\n [0, 1, 1]]", "line 2: row 2 of the list has 3"},
        {"['###',\n'#',\n'###']", "line 2: row 2"},
        {"[[0, 1], [], [0, 1]]", "row 2"},
        {"[[0 1]\n ...\n [0 1]]", "line 2: '...'"},
        {"[[0 ... 1]\n [0 ... 1]]", "line 1: '...'"},
        {"[\n[[0, 1], [0, 1]]]", "line 2: the brackets nest three"},
        {"[[0, 1],\n [10, 1]]", "line 2: the cell '10'"},
        {"[[0, 0.5], [0, 1]]", "'0.5'"},
        {"[[0, 1], 0, [0, 1]]", "where a row should"},
        {"[[0, 1],\n [0, 1", "line 2: a bracket"},
        {"['##', '##',\n '##]", "line 2: a bracket"},
        {"a = [[0, 1]]\nb = [[1, 0]]", "line 2: a second list"},
        {"[[0, 1], [0, 1]],\n[1, 0]]", "line 2: a second list"},

        {"5 2\n[0, 1]\n[1, 0]", "line 1: the size line says"},
        {"{\"grid\": [[0, 1]],\n\"start\": [1, 0]}", "1,0 is off the grid"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_refused(CASES[i][0], CASES[i][1]);
    }
}

TEST(brackets_beside_another_maze_are_no_list)
{
    assert_no_list("Maze (easy) [1]\n#S#\n#E#", NULL);
    assert_no_list("[(0, 1), (1, 1)]\n#S#\n#E#", NULL);
    assert_no_list("S.E\nPath: [(0, 0), (0, 1)]", NULL);
    assert_no_list("from (0, 0)\ntill (0, 2)\n...", NULL);
    assert_no_list("[0]\n[0]", "[]");
}

TEST(unproven_ends_a_missing_bracket_and_lines_left_out_are_doubted)
{
    static const char NAMED[] = "{\"start\": [1, 0], \"end\": [0, 1], \"cells\": [[1, 0], [0, 0]]}";
    assert_reads_with(NAMED, (MazeReading){.is_preview = true}, "#E/S.");
    assert_reads_as("{\"start\": [1.0, 0.0], \"end\": [1.0, 1.0], \"cells\": [[1, 1], [0, 0]]}", "##/SE");
    assert_reads_as("{\"start\": [\n 1,\n 0\n],\n\"goals\": [\n [\n 1,\n 1\n ],\n [0, 0]\n],\n\"cells\": "
                    "[[0, 1], [0, 0]]}",
                    "E#/SE");
    assert_refused(NAMED, "[x, y]; give --from R,C and --to R,C");
    assert_refused("[[0, 1],\n[0, 0],\n", "cut short");
    assert_refused("0, 0\n[0, 1]\n[1, 0]", "line 1: this looks like a row");
    static const char BARE[] = "[0, 1]\n0, 0\n[1, 0]";
    MazeFile file;
    Failure failure;
    assert_refused(BARE, "--lines");
    assert_false(maze_file_parse(&file, BARE, strlen(BARE), "list",
                                 (MazeReading){.first_line = 1, .last_line = 3}, &failure));
    assert_mentions(failure.message, "line 2: this looks like a row, but has no brackets");
    assert_refused("[0, 1]\n[0, 0]\nMaze 2\n[1, 0]", "line 4: a second list");
    assert_refused("start = (1, 1)\nmaze = ['#.#', '#.#', '#.#']", "--from R,C");
}

TEST(our_own_json_reads_back_with_its_ends)
{
    const CarveSpec spec = {.rows = 7, .columns = 12, .seed = 3};
    Maze maze;
    Failure failure;
    char text[TEXT_CAPACITY] = "";
    FILE *stream = tmpfile();
    assert_non_null(stream);
    assert_true(maze_generate(&maze, &spec, &failure));
    assert_true(maze_write_json(stream, &maze));
    assert_true(fseek(stream, 0, SEEK_SET) == 0 && fread(text, 1, sizeof text - 1, stream) > 0);
    fclose(stream);
    MazeFile file = read_list(text);
    assert_same_cell((Cell){file.maze.grid.rows, file.maze.grid.columns}, (Cell){spec.rows, spec.columns});
    assert_same_cell(file.maze.start, maze.start);
    assert_int_equal(file.maze.goals.count, 1);
    assert_same_cell(file.maze.goals.cells[0], maze.goals.cells[0]);
    assert_string_equal(file.doubt.sentence.text, "");
    maze_free(&file.maze);
    maze_free(&maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_read_alike_in_every_language),
        cmocka_unit_test(characters_and_strings_keep_their_spaces),
        cmocka_unit_test(a_line_may_end_between_any_two_tokens),
        cmocka_unit_test(faults_are_refused_with_their_line),
        cmocka_unit_test(brackets_beside_another_maze_are_no_list),
        cmocka_unit_test(unproven_ends_a_missing_bracket_and_lines_left_out_are_doubted),
        cmocka_unit_test(our_own_json_reads_back_with_its_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
