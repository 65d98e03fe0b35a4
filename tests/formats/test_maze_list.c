#include <stdio.h>

#include "base/random.h"
#include "formats/maze/list.h"
#include "formats/maze_write.h"
#include "maze/generate.h"
#include "support/testing.h"

enum { TEXT_CAPACITY = 1 << 13 };

static ListMaze read_list(const char *text)
{
    ListMaze list;
    Failure failure;
    if (!list_matches(text, NULL)) {
        fail_msg("no list: %s", text);
    }
    if (!list_read(&list, text, "list", &failure)) {
        fail_msg("%s: %s", text, failure.message);
    }
    return list;
}

static void assert_rows(const char *text, const char *rows)
{
    ListMaze list = read_list(text);
    assert_string_equal(list.text, rows);
    assert_string_equal(list.doubt.text, "");
    list_free(&list);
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
        "```python\n[['010'], ['001']]\n```",
        "{\"name\": \"one\", \"maze\": [[\"0\", \"1\", \"0\"], [\"0\", \"0\", \"1\"]]}",
    };
    for (int32_t i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_rows(TEXTS[i], "010\n001\n");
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
        assert_rows(TEXTS[i], " # \nS E\n");
    }
    assert_rows("[\"\\u2588\", \"]\"]\n['█', ',']", "█]\n█,\n");
    assert_rows("[[#, .], [., #]]", "#.\n.#\n");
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
        assert_rows(text, rows);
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
        {"[0, 1]\n0, 0\n[1, 0]", "line 2: this line is neither"},
        {"5 2\n[0, 1]\n[1, 0]", "line 1: this line is neither"},
        {"{\"grid\": [[0, 1]],\n\"start\": [1, 0]}", "line 2: an end must"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        ListMaze list;
        Failure failure;
        assert_true(list_matches(CASES[i][0], NULL));
        assert_false(list_read(&list, CASES[i][0], "list", &failure));
        assert_mentions(failure.message, CASES[i][1]);
        list_free(&list);
    }
}

TEST(brackets_beside_another_maze_are_no_list)
{
    assert_false(list_matches("Maze (easy) [1]\n#S#\n#E#", NULL));
    assert_false(list_matches("[(0, 1), (1, 1)]\n#S#\n#E#", NULL));
    assert_false(list_matches("S.E\nPath: [(0, 0), (0, 1)]", NULL));
    assert_false(list_matches("from (0, 0)\ntill (0, 2)\n...", NULL));
    assert_false(list_matches("[0]\n[0]", "[]"));
}

TEST(unproven_ends_and_a_missing_bracket_are_doubted)
{
    ListMaze list = read_list("{\"start\": [1, 0], \"end\": [0, 1], \"cells\": [[1, 0], [0, 0]]}");
    assert_same_cell(list.start, (Cell){1, 0});
    assert_mentions(list.doubt.text, "--xy");
    list_free(&list);
    list = read_list("[[0, 1],\n[0, 0],\n");
    assert_mentions(list.doubt.text, "missing");
    list_free(&list);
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
    ListMaze list = read_list(text);
    assert_same_cell((Cell){list.rows, list.columns}, (Cell){spec.rows, spec.columns});
    assert_same_cell(list.start, maze.start);
    assert_int_equal(list.goals.count, 1);
    assert_same_cell(list.goals.cells[0], maze.goals.cells[0]);
    assert_string_equal(list.doubt.text, "");
    list_free(&list);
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
        cmocka_unit_test(unproven_ends_and_a_missing_bracket_are_doubted),
        cmocka_unit_test(our_own_json_reads_back_with_its_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
