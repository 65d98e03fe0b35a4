#include "support/testing.h"
#include "toolkit/queries.h"

/* On open floor 6 wide and 4 high. */
static QueryStatus read_first(const char *text, bool xy, Cell ends[2], Failure *failure)
{
    Maze maze = {0};
    QueryReader reader = {.lines.stream = tmpfile(), .name = "queries", .maze = &maze, .notation.xy = xy};
    assert_true(reader.lines.stream != NULL && grid_create(&maze.grid, 4, 6, TILE_FLOOR));
    assert_true(fputs(text, reader.lines.stream) >= 0 && fseek(reader.lines.stream, 0, SEEK_SET) == 0);
    const QueryStatus status = query_read(&reader, ends, failure);
    fclose(reader.lines.stream);
    maze_free(&maze);
    return status;
}

TEST(in_a_scenario_x_is_the_column_with_or_without_xy)
{
    static const char *const TEXTS[] = {
        "version 1\n0\tmaps/a.map\t6\t4\t1\t2\t5\t3\t4.41421356\n",
        "version 1.0\r\n0 my map 2.map 6 4 1 2 5 3 4.41\r\n",
        "version 1;;;\n0;a.map;6;4;1;2;5;3;4,41;\n",
        "\"0\",\"a.map\",\"6\",\"4\",\"1\",\"2\",\"5\",\"3\",\"4.41\"",
    };
    for (int32_t i = 0; i < 2 * COUNT_OF(TEXTS); i++) {
        Cell ends[2];
        Failure failure;
        assert_int_equal(read_first(TEXTS[i / 2], i % 2 == 1, ends, &failure), QUERY_READ);
        assert_same_cell(ends[0], (Cell){2, 1});
        assert_same_cell(ends[1], (Cell){3, 5});
    }
}

TEST(a_scenario_for_another_map_is_refused)
{
    Cell ends[2];
    Failure failure;
    assert_int_equal(read_first("version 1\n0 a.map 4 6 1 2 3 3 2\n", false, ends, &failure), QUERY_FAILED);
    assert_mentions(failure.message, "line 2: this scenario is for a map 4 wide and 6 high");
    assert_int_equal(read_first("version 1\n0 a.map 6 4 1 2 3 4 2\n", false, ends, &failure), QUERY_FAILED);
    assert_mentions(failure.message, "3,4 is off the grid");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_a_scenario_x_is_the_column_with_or_without_xy),
        cmocka_unit_test(a_scenario_for_another_map_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
