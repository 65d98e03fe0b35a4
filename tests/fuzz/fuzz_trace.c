/* Students' traces. Whatever is accepted must be a legal walk, which the Lab can show at every step. */
#include <string.h>

#include "fuzz/support/fuzzing.h"
#include "lab/demos/demo.h"
#include "toolkit/coursework.h"
#include "toolkit/read.h"

static const char *const MAZES[] = {"S..#\n.#..\n...E\n", "+--+--+\n|S    |\n+  +--+\n|    E|\n+--+--+\n"};

static void check_step(const Maze *maze, const Trace *trace, int32_t index)
{
    const TraceStep *step = &trace->steps[index];
    REQUIRE(step->before >= NO_STEP && step->before < index);
    if (step->action == TRACE_BREAKS_RULE) {
        REQUIRE(index == trace->count - 1);
        return;
    }
    const Cell square = maze_square_of(maze, step->place);
    REQUIRE(grid_is_floor(&maze->grid, square));
    REQUIRE(step->before == NO_STEP ? cell_equal(square, maze->start)
                                    : cell_distance(step->place, trace->steps[step->before].place) == 1);
    for (int32_t i = step->before; i != NO_STEP; i = trace->steps[i].before) {
        REQUIRE(!cell_equal(trace->steps[i].place, step->place));
    }
}

static void check_shown(const Maze *maze, const Trace *trace)
{
    Demo demo;
    Picture picture = {0};
    Commentary commentary;
    REQUIRE(demo_begin(&demo, &(DemoSpec){.kind = DEMO_FOLLOW, .maze = maze, .trace = trace}));
    do {
        REQUIRE(demo_show(&demo, &picture, &commentary));
        REQUIRE(commentary.sentence.text[0] != '\0' && is_printable(commentary.sentence.text));
        for (int32_t i = 0; i < picture.line.count; i++) {
            REQUIRE(grid_is_floor(&maze->grid, picture.line.cells[i]));
        }
    } while (demo_step(&demo));
    demo_free(&demo);
    picture_free(&picture);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (size_t i = 0; i < sizeof MAZES / sizeof *MAZES; i++) {
        MazeFile file;
        Trace trace;
        Failure failure;
        REQUIRE(maze_file_parse(&file, MAZES[i], strlen(MAZES[i]), "maze", (MazeReading){0}, &failure));
        const TraceSource source = {&file.maze, size % 3 == 0, "trace",
                                    .cut = size % 5 == 0 ? "it is long" : NULL};
        if (trace_parse(&trace, (const char *)data, size, &source, &failure)) {
            for (int32_t step = 0; step < trace.count; step++) {
                check_step(&file.maze, &trace, step);
            }
            check_shown(&file.maze, &trace);
            trace_free(&trace);
        } else {
            require_message(&failure);
        }
        maze_free(&file.maze);
    }
    return 0;
}
