#include "lab/screens/files.h"

#include "base/flags.h"

static void watch_with_remark(Screen *screen, DemoKind kind, int64_t step)
{
    const Screen *watching = lab_watch(screen, kind);
    if (watching != NULL) {
        Lecture *lecture = watch_lecture(watching);
        DemoSpec spec = lecture->panes[0].stepper->demo.spec;
        spec.remark = screen->app->lab->remark.text;
        lecture_put(lecture, 0, &spec);
        lecture_aim(lecture, step);
        lecture_run(lecture, TRACE_MAX_STEPS);
    }
}

static void show(Screen *screen, KeptCase *kept)
{
    Lab *lab = screen->app->lab;
    trace_free(&lab->trace);
    lab->trace = kept->trace;
    kept->trace = (Trace){0};
    lab->trace_path = (Path){""};
    lab->remark = kept->remark;
    lab->limit = clamp_int(kept->limit, kept->kind == KEPT_WITHIN, DEMO_MAX_LIMIT);
    if (kept->kind == KEPT_BOARD) {
        shell_notify(screen->shell, "%s", kept->remark.text);
    } else if (kept->kind != KEPT_MAZE) {
        watch_with_remark(screen,
                          kept->kind == KEPT_WITHIN  ? DEMO_DEPTH_LIMITED
                          : kept->kind == KEPT_FLOOD ? DEMO_FLOOD
                                                     : DEMO_DESCENT,
                          0);
    } else if (lab->trace.count == 0) {
        const DemoKind best = lab->draft.maze.costs != NULL ? DEMO_DIJKSTRA : DEMO_BREADTH_FIRST;
        watch_with_remark(screen, kept->is_count ? DEMO_ALL_SOLUTIONS : best, kept->is_count ? 0 : INT64_MAX);
    }
    if (lab->trace.count > 0) {
        watch_with_remark(screen, DEMO_FOLLOW, INT64_MAX);
    }
}

/* With a `number` of 0, a set's mazes are only counted. */
static bool offer(Screen *screen, const char *path, int32_t number, int32_t *mazes, Failure *failure)
{
    KeptCase kept;
    if (!kept_case_load(&kept, path, max_int(number, 1), failure)) {
        return false;
    }
    *mazes = kept.mazes;
    const bool needs_field = kept.kind == KEPT_FLOOD || kept.kind == KEPT_DESCENT || kept.kind == KEPT_SHEET;
    const bool fits =
        (!needs_field || field_takes_maze(&kept.maze) ||
         FAIL(failure, "%.200s: its demo takes at most %d squares a side", path, FIELD_MAX_SIDE)) &&
        (kept.kind != KEPT_FLOOD || maze_choose_missing_ends(&kept.maze, failure)) &&
        lab_admit_maze(screen->app, &kept.maze, failure);
    if (fits && (number > 0 || kept.mazes == 1)) {
        const Maze maze = kept.maze;
        kept.maze = (Maze){0};
        lab_offer_incoming(screen, (IncomingMaze){.maze = maze, .kept = kept, .show_kept = show},
                           kept.mazes > 1 ? label_of("Maze%d", number).text : path_base_name(path), path);
        return true;
    }
    maze_free(&kept.maze);
    trace_free(&kept.trace);
    return fits;
}

static bool answer_number(Screen *screen, const char *text, Failure *failure)
{
    int32_t number = 0;
    int32_t mazes = lab_question_subject(screen);
    return number_read_int(text, "the maze's number", 1, mazes, &number, failure) &&
           offer(screen, screen->app->lab->set_path.text, number, &mazes, failure);
}

bool lab_open_kept(Screen *screen, const char *path, Failure *failure)
{
    static const LabQuestion QUESTION = {"Maze >>", "The file holds a set. Which of its mazes?",
                                         PROMPT_NUMBER, answer_number, NULL};
    Lab *lab = screen->app->lab;
    int32_t mazes = 0;
    if (!offer(screen, path, 0, &mazes, failure)) {
        return false;
    }
    if (mazes > 1) {
        SDL_strlcpy(lab->set_path.text, path, sizeof lab->set_path.text);
        lab_ask(screen, &QUESTION, mazes, "1");
    }
    return true;
}
