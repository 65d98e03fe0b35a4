/* A student's trace: read, judged and shown. */
#include <stdio.h>

#include "app/support/lab_mazes.h"
#include "lab/demos/lecture.h"
#include "support/testing.h"
#include "toolkit/coursework.h"
#include "toolkit/read.h"

enum { MOST_LINES = 300, TEXT_CAPACITY = 1 << 18, MAZES = 60 };

static const char SMALL[] = "S..#\n.#..\n...E\n";

typedef struct {
    char text[TEXT_CAPACITY];
    size_t size;
    int32_t lines;
    int32_t lengths[MOST_LINES]; /* of each line's path, in squares */
    Cell ends[MOST_LINES];
    bool solved;
} Written;

/* As mazetool prints it. On line `spoiled`, counted from 1, the path ends on its start once more. */
static void write_search(Written *written, const Maze *maze, bool says_giving_up, int32_t spoiled)
{
    Backtrack search;
    FILE *out = tmpfile();
    assert_true(backtrack_begin(&search, maze, BACKTRACK_PLAIN, ANY_LENGTH));
    written->lines = 0;
    written->solved = false;
    while (written->lines < MOST_LINES && !backtrack_has_ended(backtrack_step(&search))) {
        const bool gives_up = search.last == BACKTRACK_GIVING_UP;
        if ((search.path.count - 1) % maze_stride(maze) != 0 || search.last == BACKTRACK_FOUND ||
            (gives_up && !says_giving_up)) {
            continue;
        }
        const Cell end = search.path.cells[search.path.count - 1];
        written->solved = written->solved || cell_equal(end, maze->goals.cells[0]);
        written->ends[written->lines] = end;
        written->lengths[written->lines++] = search.path.count;
        fputs(gives_up ? "GIVING UP ON: " : "Considering: ", out);
        path_write(out, maze, (Notation){0}, &search.path);
        if (written->lines == spoiled) {
            assert_int_equal(fseek(out, -1, SEEK_CUR), 0);
            fputs(", ", out);
            position_write(out, maze, (Notation){0}, maze->start);
            fputs("]", out);
        }
        fputs("\n", out);
    }
    assert_int_equal(fseek(out, 0, SEEK_SET), 0);
    written->size = fread(written->text, 1, sizeof written->text, out);
    fclose(out);
    backtrack_free(&search);
}

static Trace parsed(const Maze *maze, const char *text, size_t size)
{
    Trace trace;
    Failure failure;
    if (!trace_parse(&trace, text, size, &(TraceSource){maze, false, "t", .cut = NULL}, &failure)) {
        fail_msg("%s", failure.message);
    }
    return trace;
}

/* Backwards, since stepping back must show the same. */
static void assert_shows_each_line(const Maze *maze, const Trace *trace, const Written *written)
{
    Stepper stepper;
    Picture picture = {0};
    Commentary commentary;
    assert_true(stepper_begin(&stepper, &(DemoSpec){.kind = DEMO_FOLLOW, .maze = maze, .trace = trace}));
    for (int32_t i = written->lines - 1; i >= 0; i--) {
        stepper_aim(&stepper, i + 1);
        assert_true(stepper_run(&stepper, MOST_LINES));
        assert_true(demo_show(&stepper.demo, &picture, &commentary));
        assert_int_equal(picture.line.count, written->lengths[i]);
        assert_same_cell(picture.focus, written->ends[i]);
        const Structure *path = &commentary.structure;
        assert_int_equal(path->count, maze_length_in_places(maze, written->lengths[i]));
        assert_string_equal(path->items[path->shown - 1].text.text,
                            structure_cell_text(maze_place_of(maze, written->ends[i])).text);
    }
    stepper_free(&stepper);
    picture_free(&picture);
}

TEST(a_real_search_is_legal_and_a_spoiled_one_stops_at_its_line)
{
    static Written written;
    Random random = {1};
    for (int32_t i = 0; i < MAZES; i++) {
        Maze maze = i % 3 == 0 ? maze_of_rooms(4, (uint64_t)i) : maze_scattered(6, 7, 300, &random);
        write_search(&written, &maze, i % 2 == 0, 0);
        Trace trace = parsed(&maze, written.text, written.size);
        assert_int_equal(trace.count, written.lines);
        assert_mentions(trace.ending.text, written.solved ? "goal was reached" : "goal was not reached");
        assert_shows_each_line(&maze, &trace, &written);
        trace_free(&trace);

        const int32_t line = 1 + i * 7 % written.lines;
        write_search(&written, &maze, i % 2 == 0, line);
        trace = parsed(&maze, written.text, written.size);
        assert_int_equal(trace.steps[trace.count - 1].action, TRACE_BREAKS_RULE);
        assert_int_equal(trace.steps[trace.count - 1].line, line);
        trace_free(&trace);
        maze_free(&maze);
    }
}

TEST(each_ending_is_put_in_words)
{
    static const char *const CASES[][3] = {
        {"hello\n\nConsidering: [(0, 0), (0, 1), (1, 1)]", "Line 3", "wall"},
        {"Considering: [(0, 0)]\r\nConsidering: [(0, 0), (2, 0)]\r\n", "Line 2", "(2, 0)"},
        {"Considering: [(0, 0)]\rConsidering: [(0, 0), (-1, 0)]\r", "Line 2", "(-1, 0)"},
        {"\xEF\xBB\xBF  considering: [(0, 1)]", "Line 1", "start"},
        {"Considering: [(0, 0), (0, 1)]\nGIVING UP ON: [(0, 0), (1, 0)]", "Line 2", "not the current"},
        {"Considering: [(0, 0), (0, 1)]\nGIVING UP ON: [(0, 0)]", "Every step is legal", "not reached"},
        {"\033[1mConsidering:\033[0m [(0, 0)] depth 0\n\033[31mGIVING UP ON: [(0, 1)]", "Line 2",
         "not the current"},
        {"queue: []\nPath: DDRRR", "6 cells", "is a shortest path"},
        {"RRDDLLUU", "Line 1", "repeats cell 1"},
        {"Considering: [(0, 0)]\nConsidering: [(0, 0), (0,", "Line 2", "cannot be read"},
        {"[(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (3, 2)]", "(3, 2)", "--xy"},
        {"0 0\n0 1\n1 1\n", "Line 3", "wall"},
        {"[[0, 0], [1, 0]]", "legal", "goal was not reached"},
        {"Considering: [(0, 0), (1, 0)]\nConsidering: [(0, 0), (0, 1)]\n"
         "Solution: [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (2, 3)]",
         "goal was reached", "6 cells"},
    };
    Maze maze = maze_from_text(SMALL);
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Trace trace = parsed(&maze, CASES[i][0], strlen(CASES[i][0]));
        assert_mentions(trace.ending.text, CASES[i][1]);
        assert_mentions(trace.ending.text, CASES[i][2]);
        trace_free(&trace);
    }
    maze_free(&maze);
}

TEST(a_longer_path_is_told_the_shortest_length)
{
    Maze maze = maze_from_text("S.E\n.#.\n...\n");
    Trace trace = parsed(&maze, "DDRRUU", strlen("DDRRUU"));
    assert_mentions(trace.ending.text, "7 cells. That is not shortest: 3 cells are enough.");
    trace_free(&trace);
    maze_free(&maze);
}

TEST(a_cut_text_loses_its_half_line_and_says_so)
{
    static const char TEXT[] = "Considering: [(0, 0)]\nConsidering: [(0, 0), (0,";
    Maze maze = maze_from_text(SMALL);
    Trace trace;
    Failure failure;
    assert_true(
        trace_parse(&trace, TEXT, strlen(TEXT), &(TraceSource){&maze, false, "t", .cut = "why"}, &failure));
    assert_int_equal(trace.count, 1);
    assert_mentions(trace.ending.text, "first part");
    trace_free(&trace);
    assert_false(trace_parse(&trace, "hello", 5, &(TraceSource){&maze, false, "t", .cut = NULL}, &failure));
    assert_mentions(failure.message, "Considering:");
    maze_free(&maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_real_search_is_legal_and_a_spoiled_one_stops_at_its_line),
        cmocka_unit_test(each_ending_is_put_in_words),
        cmocka_unit_test(a_longer_path_is_told_the_shortest_length),
        cmocka_unit_test(a_cut_text_loses_its_half_line_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
