/* What is foretold of a solver is what it then does, and a student's visits are held against that. */
#include <stdio.h>
#include <string.h>

#include "app/support/lab_show.h"
#include "support/testing.h"
#include "toolkit/read.h"

enum { SEEDS = 12, MOST_TAKEN = 300 };

static Maze maze_of(const char *text)
{
    MazeFile file;
    assert_true(maze_file_parse(&file, text, strlen(text), "maze", (MazeReading){0}, &(Failure){""}));
    return file.maze;
}

/* False if it finishes without. */
static bool take(Show *show, Cell *square)
{
    const int64_t before = show->demo.taken;
    while (show->demo.taken == before && show_step(show)) {
    }
    *square = show->demo.finished ? show->demo.searched.square : show->picture.focus;
    return show->demo.taken > before;
}

static void assert_foretold(const DemoSpec *spec)
{
    PaperQuiz paper = {0};
    for (QuizKind kind = QUIZ_BFS; kind < QUIZ_KINDS && !spec->maze->in_rooms; kind++) {
        assert_true(strcmp(QUIZ_WORDS[kind], demo_info(spec->kind)->word) != 0 ||
                    quiz_set(&paper, spec->maze, kind));
    }
    Show show;
    show_begin(&show, spec);
    for (int32_t i = 0; i < MOST_TAKEN && !show.demo.finished; i++) {
        const NextCell next = demo_next(&show.demo);
        Cell square;
        const bool takes = take(&show, &square);
        assert_int_equal(takes, cell_exists(next.square));
        assert_true(!takes || cell_equal(square, next.square));
        if (i > 0 && i <= paper.count) {
            assert_string_equal(paper.answers[i - 1].why.text, next.why.text);
        }
    }
    show_end(&show);
}

TEST(every_solver_takes_the_cell_foretold_and_paper_agrees)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Maze maze;
        const CarveSpec carving = {
            7, 9, true, CARVE_PRIM, 500, seed, .cost_permille = seed % 3 == 0 ? 400 : 0};
        assert_true(maze_generate(&maze, &carving, &(Failure){""}));
        maze.in_rooms = seed % 3 == 1;
        for (DemoKind kind = 0; kind < DEMO_COUNT; kind++) {
            const DemoKnob *knob = &demo_info(kind)->knob;
            if (demo_info(kind)->solves_maze) {
                assert_foretold(
                    &(DemoSpec){kind, &maze, .knob = knob->is_limit ? (int32_t)seed + 1 : knob->first});
            }
        }
        maze_free(&maze);
    }
}

static void assert_verdict(DemoKind kind, const char *printed, const char *words)
{
    Maze maze = maze_of("S..\n..#\n#.E\n");
    Trace trace;
    assert_true(trace_parse(&trace, printed, strlen(printed),
                            &(TraceSource){&maze, .name = "t", .visits = true}, &(Failure){""}));
    Show show;
    show_begin(&show, &(DemoSpec){kind, &maze, .trace = &trace, .follows_visits = true});
    while (show_step(&show)) {
    }
    assert_mentions(show.words.sentence.text, words);
    show_end(&show);
    trace_free(&trace);
    maze_free(&maze);
}

#define AS_PRINTED                                                                                           \
    "To visit: [(9, 9)]\nVisit: (0, 0)\r\nVisited: {(0, 0)}\n[DEBUG] Visit: [0,1] dist=1\n"                  \
    "\033[32mvisit 3: Cell[row=1, col=0]\033[0m\nVisiting (np.int64(0), np.int64(2)) Visit: 1 1\nVisit: "    \
    "(2, 1)\n"

TEST(visits_are_followed_to_the_first_that_differs)
{
    assert_verdict(DEMO_BREADTH_FIRST, AS_PRINTED "Visit: (2, 2)\n", "All 7 visits agree");
    assert_verdict(DEMO_BREADTH_FIRST, AS_PRINTED, "The first 6 visits agree, but then the file ends");
    assert_verdict(DEMO_BREADTH_FIRST, AS_PRINTED "Visit: None\n", "line 8 names no row and column");
    assert_verdict(DEMO_BREADTH_FIRST, AS_PRINTED "Visit: (2, 2)\nVisit: (2, 2)",
                   "Line 9: the search is over");
    assert_verdict(DEMO_BREADTH_FIRST, AS_PRINTED "Visit: (1, 1)\n", "(1, 1) has been taken already");
    assert_verdict(DEMO_BREADTH_FIRST, AS_PRINTED "Visit: (-1, 1)\n", "(-1, 1) is off the maze");
    assert_verdict(DEMO_DEPTH_FIRST, AS_PRINTED, "Line 4, visit 2: (0, 1) was added earlier");
    assert_verdict(DEMO_BACKTRACKING, AS_PRINTED, "(0, 2) is the first untried way, right, from (0, 1)");
}

TEST(union_find_follows_more_arrows_for_each_habit_that_it_lacks)
{
    Maze maze = maze_of("S.\n.E\n");
    int64_t followed[4];
    int64_t sets[4];
    for (int32_t i = 0; i < 4; i++) {
        Show show;
        show_begin(&show,
                   &(DemoSpec){DEMO_UNION_FIND, &maze, 1, 20, .field.size = 2, .lapses = {i / 2, i % 2}});
        while (show_step(&show)) {
            assert_true(i % 2 == 0 || show.demo.forest.log.count == 0);
        }
        followed[i] = show.words.gauges[4].value;
        sets[i] = show.words.gauges[1].value;
        assert_int_equal(sets[i], sets[0]);
        show_end(&show);
    }
    assert_true(followed[0] < followed[2] && followed[1] < followed[3] && 2 * followed[2] < followed[3]);
    maze_free(&maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_solver_takes_the_cell_foretold_and_paper_agrees),
        cmocka_unit_test(visits_are_followed_to_the_first_that_differs),
        cmocka_unit_test(union_find_follows_more_arrows_for_each_habit_that_it_lacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
