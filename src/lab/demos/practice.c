/* What all solvers have in common: they take one cell after another. */
#include "base/array.h"
#include "lab/demos/demo.h"

Searching demo_searching(const Demo *demo)
{
    const DemoMethod *method = demo_info(demo->spec.kind)->method;
    Searching search = {.maze = demo->spec.maze, .xy = demo->spec.follows_visits && demo->spec.trace->xy};
    if (method == &BREADTH_FIRST_DEMO) {
        search.bfs = &demo->bfs;
    } else if (method == &DEPTH_FIRST_DEMO) {
        search.dfs = &demo->dfs;
    } else if (method == &BACKTRACKING_DEMO) {
        search.paths = &demo->backtrack;
    } else {
        search.best = &demo->best_first;
    }
    return search;
}

NextCell demo_next(const Demo *demo)
{
    const Searching search = demo_searching(demo);
    const CellList *path = search.paths != NULL ? &search.paths->path : &(CellList){0};
    /* Backtracking notices a goal only in the step after the one that takes it. */
    const bool is_at_goal = path->count > 0 && demo->spec.kind != DEMO_ALL_SOLUTIONS &&
                            maze_is_goal(search.maze, path->cells[path->count - 1]);
    return demo->finished || is_at_goal ? (NextCell){.square = NO_CELL} : quiz_next(&search);
}

bool visits_agree(Demo *demo)
{
    if (demo->compared > demo->taken) {
        return true;
    }
    demo->compared++;
    const Trace *visits = demo->spec.trace;
    const Cell next = demo_next(demo).square;
    demo->is_parted = cell_exists(next) &&
                      (demo->taken == visits->count ||
                       !cell_equal(visits->steps[demo->taken].place, maze_place_of(demo->spec.maze, next)));
    return !demo->is_parted;
}

static Message tell_difference(const Demo *demo, const TraceStep *visit)
{
    const Searching search = demo_searching(demo);
    const NextCell next = quiz_next(&search);
    const bool is_swapped =
        cell_equal(cell_swapped_if(visit->place, true), maze_place_of(search.maze, next.square));
    return message_of("Line %d, visit %d: %s %s%s", visit->line, (int32_t)demo->taken + 1,
                      quiz_why_not(&search, visit->place).text, next.why.text,
                      is_swapped ? " If row and column are swapped, see --xy." : "");
}

void visits_comment(const Demo *demo, Picture *picture, Commentary *commentary)
{
    const Trace *visits = demo->spec.trace;
    const int32_t agreed = (int32_t)demo->taken;
    const Searching search = demo_searching(demo);
    commentary_add_gauge(commentary, (Gauge){"Visits that agree", agreed});
    if (!demo->finished) {
        return;
    }
    if (agreed == visits->count) {
        commentary->sentence = demo->is_parted
                                   ? message_of("The first %d visits agree, but then %s. Next, %s", agreed,
                                                visits->ending.text, quiz_next(&search).why.text)
                                   : message_of("All %d visits agree. %s", agreed, commentary->sentence.text);
        return;
    }
    const TraceStep *visit = &visits->steps[agreed];
    commentary->sentence =
        demo->is_parted ? tell_difference(demo, visit)
                        : message_of("Line %d: the search is over after %d visits, but the file goes on.",
                                     visit->line, agreed);
    picture_mark(picture, search.maze, visit->place, true);
}
