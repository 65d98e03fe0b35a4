/* A demo whose steps come from a student's file. The trace holds them all, so the number of steps taken is
 * the whole of its state. */
#include "base/array.h"
#include "lab/demos/demo.h"
#include "toolkit/coursework.h"

enum { LINE_EXPLORE, LINE_GOAL, LINE_NEIGHBOURS, LINE_EXTEND, LINE_GIVE_UP };

/* An illegal step lights the line that should have prevented it. */
static int32_t line_of(const Trace *trace, const TraceStep *taken)
{
    if (taken->action == TRACE_GIVES_UP || taken->action == TRACE_REACHES_GOAL) {
        return taken->action == TRACE_GIVES_UP ? LINE_GIVE_UP : LINE_GOAL;
    }
    bool extends = taken->action == TRACE_ENTERS;
    for (int32_t i = taken->before; !extends && i != NO_STEP; i = trace->steps[i].before) {
        extends = cell_equal(trace->steps[i].place, taken->place);
    }
    return taken->before == NO_STEP ? LINE_EXPLORE : extends ? LINE_EXTEND : LINE_NEIGHBOURS;
}

static bool ends_illegally(const Trace *trace)
{
    return trace->count > 0 && trace->steps[trace->count - 1].action == TRACE_BREAKS_RULE;
}

static bool begin(Demo *demo)
{
    return demo->spec.trace != NULL;
}

static bool step(Demo *demo)
{
    return demo->steps < demo->spec.trace->count - ends_illegally(demo->spec.trace);
}

static void end(Demo *demo)
{
    (void)demo;
}

static void list_parts(const Demo *demo, DemoPart parts[MAX_DEMO_PARTS])
{
    (void)demo;
    parts[0] = (DemoPart){NULL, 0};
}

/* The step on show, or NO_STEP. */
static int32_t step_shown(const Demo *demo)
{
    return min_int((int32_t)demo->steps, demo->spec.trace->count) - 1;
}

/* The step that holds the last place of the path on show. A search that is over shows its first solution. */
static int32_t path_shown(const Demo *demo)
{
    const Trace *trace = demo->spec.trace;
    const int32_t shown = step_shown(demo);
    if (!demo->finished || shown == NO_STEP) {
        return shown;
    }
    for (int32_t i = 0; i < trace->count && !ends_illegally(trace); i++) {
        if (trace->steps[i].action == TRACE_REACHES_GOAL) {
            return i;
        }
    }
    return trace->steps[shown].action == TRACE_ENTERS ? shown : trace->steps[shown].before;
}

/* In line art, the door by which the step came in; otherwise its own square. */
static Cell way_in(const Demo *demo, const TraceStep *taken)
{
    const Maze *maze = demo->spec.maze;
    const Cell square = maze_square_of(maze, taken->place);
    return !maze->in_rooms || taken->before == NO_STEP
               ? square
               : cell_step(square,
                           direction_between(taken->place, demo->spec.trace->steps[taken->before].place));
}

static void ink_step(const Demo *demo, Picture *picture, const TraceStep *taken, Ink ink)
{
    picture_ink(picture, maze_square_of(demo->spec.maze, taken->place), ink);
    picture_ink(picture, way_in(demo, taken), ink);
}

/* The line is found from its end, and then turned round. */
static bool paint_path(const Demo *demo, Picture *picture)
{
    const TraceStep *steps = demo->spec.trace->steps;
    CellList *line = &picture->line;
    for (int32_t i = path_shown(demo); i != NO_STEP; i = steps[i].before) {
        const Cell square = maze_square_of(demo->spec.maze, steps[i].place);
        const Cell door = way_in(demo, &steps[i]);
        ink_step(demo, picture, &steps[i], INK_STACKED);
        if (!cell_list_push(line, square) || (!cell_equal(door, square) && !cell_list_push(line, door))) {
            return false;
        }
    }
    cell_list_reverse(line);
    return true;
}

static bool paint(Demo *demo, Picture *picture)
{
    const Maze *maze = demo->spec.maze;
    const Trace *trace = demo->spec.trace;
    const TraceStep *steps = trace->steps;
    const int32_t shown = step_shown(demo);
    if (!picture_begin(picture, &maze->grid)) {
        return false;
    }
    if (trace->descends) {
        picture_ink_descent(picture, &maze->grid);
    }
    for (int32_t i = 0; i <= shown && steps[i].action != TRACE_BREAKS_RULE; i++) {
        ink_step(demo, picture, &steps[i], INK_GIVEN_UP);
    }
    picture->ends = maze;
    if (!paint_path(demo, picture)) {
        return false;
    }
    if (shown != NO_STEP && (!demo->finished || steps[shown].action == TRACE_BREAKS_RULE)) {
        picture_mark(picture, maze, steps[shown].place, steps[shown].action == TRACE_BREAKS_RULE);
    } else if (shown != NO_STEP && trace->astray > 0) {
        picture_mark(picture, maze, steps[trace->astray].place, true);
    }
    for (int32_t i = 0; demo->finished && i < trace->best.count; i++) {
        picture_ink(picture, trace->best.cells[i], INK_WAITING);
    }
    return true;
}

static Cell as_written(const Trace *trace, Cell place)
{
    return cell_swapped_if(place, trace->xy);
}

static void show_path(const Demo *demo, int32_t length, Structure *structure)
{
    const Trace *trace = demo->spec.trace;
    structure_begin(structure, "path", STRUCTURE_PATH, length);
    int32_t at = path_shown(demo);
    for (int32_t i = structure->shown - 1; i >= 0; i--, at = trace->steps[at].before) {
        structure->items[i].text = structure_cell_text(as_written(trace, trace->steps[at].place));
        structure->items[i].is_new =
            !demo->finished && at == step_shown(demo) && trace->steps[at].action != TRACE_GIVES_UP;
    }
}

static Message tell_step(const Trace *trace, const TraceStep *taken)
{
    const Cell place = as_written(trace, taken->place);
    const Message where = taken->line > 0 ? message_of("Line %d: the", taken->line) : message_of("The");
    const char *what = taken->action == TRACE_GIVES_UP       ? "search gives up on"
                       : taken->action == TRACE_REACHES_GOAL ? "path reaches the goal at"
                       : taken->before == NO_STEP            ? "path starts at"
                                                             : "path goes on to";
    return message_of("%s %s (%d, %d).", where.text, what, place.row, place.column);
}

static void comment(const Demo *demo, const Picture *picture, Commentary *commentary)
{
    const Trace *trace = demo->spec.trace;
    const int32_t length = maze_length_in_places(demo->spec.maze, picture->line.count);
    if (demo->finished) {
        commentary->sentence = trace->ending;
    } else if (demo->steps > 0) {
        const TraceStep *taken = &trace->steps[step_shown(demo)];
        commentary->sentence = tell_step(trace, taken);
    }
    commentary->line =
        step_shown(demo) != NO_STEP ? line_of(trace, &trace->steps[step_shown(demo)]) : NO_LINE;
    commentary->rewritten[LINE_NEIGHBOURS] = trace->descends ? "  for each green cell below its end:" : NULL;
    commentary->gauges[0] = (Gauge){"Path length", length};
    commentary->gauges[1] = (Gauge){"Legal steps", trace->count - ends_illegally(trace)};
    show_path(demo, length, &commentary->structure);
}

const DemoMethod FOLLOW_DEMO = {
    .begin = begin, .step = step, .end = end, .list_parts = list_parts, .paint = paint, .comment = comment};
