/* Edits go into a maze's own text, and all else in it stays. */
#include <string.h>

#include "base/array.h"
#include "formats/maze_original.h"
#include "support/scratch.h"
#include "support/testing.h"

typedef struct {
    const char *text;
    Cell flipped;
    Cell start;        /* NO_CELL to leave it */
    const char *saved; /* NULL if the form cannot be kept */
    const char *loss;
    const char *walls;
} Case;

static void check(const Case *edit)
{
    InputFile input;
    Failure failure;
    MazeOriginal original;
    MazeFile file;
    assert_true(input_file_peek(&input, scratch_write("maze.txt", edit->text), &failure));
    if (!maze_original_read(&original, &file, &input, (MazeReading){.walls = edit->walls}, &failure)) {
        fail_msg("%s", failure.message);
    }
    input_file_close(input.stream);
    Maze *maze = &file.maze;
    if (cell_exists(edit->flipped)) {
        grid_set(&maze->grid, edit->flipped,
                 grid_is_floor(&maze->grid, edit->flipped) ? TILE_WALL : TILE_FLOOR);
    }
    maze->start = cell_exists(edit->start) ? edit->start : maze->start;
    Message loss;
    MazeOriginal saved = maze_original_amend(&original, maze, (MazeReading){.walls = edit->walls}, &loss);
    assert_string_equal(saved.bytes != NULL ? saved.bytes : "plain",
                        edit->saved != NULL ? edit->saved : "plain");
    assert_int_equal(loss.text[0] != '\0', edit->loss[0] != '\0');
    assert_mentions(loss.text, edit->loss);
    maze_original_free(&saved);
    maze_original_free(&original);
    maze_free(maze);
}

TEST(titles_marks_symbols_and_line_ends_stay)
{
    const Case cases[] = {
        {"Week three\n#####\n#@.C#\n#.Z.#\n#..E#\n#####\n\nDue on Friday\n",
         {3, 1},
         {1, 2},
         "Week three\n#####\n#.@C#\n#.Z.#\n##.E#\n#####\n\nDue on Friday\n",
         "",
         NULL},
        {"\xEF\xBB\xBFS,0,1\r\n0,0,0\r\n1,0,E\r\n",
         {1, 0},
         NO_CELL,
         "\xEF\xBB\xBFS,0,1\r\n1,0,0\r\n1,0,E\r\n",
         "",
         NULL},
        {"Caf\xE9 maze\n█████\n█a  █\n█  b█\n█████",
         {1, 2},
         NO_CELL,
         "Caf\xE9 maze\n█████\n█a█ █\n█  b█\n█████",
         "",
         NULL},
        {"Rooms\n+---+---+\n| S |   |\n+   +---+\n|     E |\n+---+---+\n",
         {2, 3},
         {3, 1},
         "Rooms\n+---+---+\n|   |   |\n+   +   +\n| S   E |\n+---+---+\n",
         "",
         NULL},
        {"Soo\nqqo\nEoo\n", {1, 1}, NO_CELL, "Soo\nqoo\nEoo\n", "", "q"},
        {"#.###\n#...#\n###.#\n", NO_CELL, NO_CELL, "#.###\n#...#\n###.#\n", "", NULL},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        check(&cases[i]);
    }
}

TEST(what_cannot_stay_is_named)
{
    const Case cases[] = {
        {"#####\n#@.C#\n#.ZE#\n#####\n", {1, 3}, NO_CELL, "#####\n#@.##\n#.ZE#\n#####\n", "mark C", NULL},
        {"#####\n#@.C#\n#.ZE#\n#####\n", {1, 3}, {2, 2}, "#####\n#..##\n#.@E#\n#####\n", "2 of", NULL},
        {"type octile\nheight 2\nwidth 2\nmap\n..\n.T\n", NO_CELL, {0, 0}, NULL, "any title", NULL},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        check(&cases[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(titles_marks_symbols_and_line_ends_stay),
        cmocka_unit_test(what_cannot_stay_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
