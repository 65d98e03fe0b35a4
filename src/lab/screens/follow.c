#include "lab/lab.h"

#include <stdio.h>
#include <string.h>

#include "game/flow.h"
#include "lab/screens/files.h"
#include "lab/screens/screens.h"
#include "system/browser.h"
#include "system/files.h"
#include "toolkit/coursework.h"

typedef struct {
    Path path;
    Maze maze;
    bool xy;
    Cue cue;
    TraceIntake intake;
    TraceParser *parser; /* once the intake is over */
} Following;

static Work read_trace(void *task, int32_t *permille, Failure *failure)
{
    Following *following = task;
    TraceIntake *intake = &following->intake;
    const char *name = input_file_name(following->path.text);
    if (!intake->is_over) {
        return trace_intake_step(intake, name, failure) ? WORK_GOES_ON : WORK_FAILED;
    }
    if (following->parser != NULL) {
        return trace_parser_step(following->parser, permille) ? WORK_GOES_ON : WORK_DONE;
    }
    const TraceSource source = {&following->maze, following->xy, name,
                                intake->cut.text[0] != '\0' ? intake->cut.text : NULL,
                                .visits = following->cue.count > 0};
    following->parser = trace_parser_begin(intake->bytes, (size_t)intake->size, &source, failure);
    free(intake->bytes);
    intake->bytes = NULL;
    return following->parser != NULL ? WORK_GOES_ON : WORK_FAILED;
}

static bool show_trace(Screen *screen, void *task, Failure *failure)
{
    const Following *following = task;
    const char *path = following->path.text;
    Lab *lab = screen->app->lab;
    Trace trace;
    if (!trace_parser_take(following->parser, &trace, failure)) {
        return false;
    }
    trace_free(&lab->trace);
    lab->trace = trace;
    snprintf(lab->trace_path.text, sizeof lab->trace_path.text, "%s", strcmp(path, "-") == 0 ? "" : path);
    lab_go_back(screen);
    const Screen *watching =
        lab_watch(screen, following->cue.count > 0 ? following->cue.kinds[0] : DEMO_FOLLOW);
    if (watching == NULL) {
        return FAIL_NO_MEMORY(failure);
    }
    DemoSpec spec = watch_lecture(watching)->panes[0].stepper->demo.spec;
    spec.knob =
        following->cue.has_estimate ? (int32_t)following->cue.estimate - ESTIMATE_MANHATTAN : spec.knob;
    spec.follows_visits = following->cue.count > 0;
    if (!lecture_put(watch_lecture(watching), 0, &spec)) {
        return FAIL_NO_MEMORY(failure);
    }
    lecture_aim(watch_lecture(watching), following->cue.step);
    lecture_run(watch_lecture(watching), TRACE_MAX_STEPS + 1);
    return true;
}

static void discard(void *task)
{
    Following *following = task;
    trace_parser_free(following->parser);
    free(following->intake.bytes);
    input_file_close(following->intake.stream);
    maze_free(&following->maze);
}

bool lab_follow(Screen *screen, const char *path, bool xy, const Cue *cue, Failure *failure)
{
    static const WaitKind FOLLOWING = {.size = sizeof(Following),
                                       .caption = "Checking the trace",
                                       .refusal = "",
                                       .step = read_trace,
                                       .then = show_trace,
                                       .discard = discard};
    const Lab *lab = screen->app->lab;
    if (lab->at_puzzle) {
        return FAIL(failure, "--follow needs a maze, and this is a puzzle");
    }
    if (cue->count > 1 || (cue->count == 1 && !demo_info(cue->kinds[0])->solves_maze)) {
        return FAIL(failure, "--follow compares visits with one solver, as in --demo bfs");
    }
    Following following = {.xy = xy, .cue = *cue, .intake.stream = input_file_open(path, failure)};
    if (following.intake.stream == NULL) {
        return false;
    }
    snprintf(following.path.text, sizeof following.path.text, "%s", path);
    if (!maze_copy(&following.maze, &lab->draft.maze)) {
        input_file_close(following.intake.stream);
        return FAIL_NO_MEMORY(failure);
    }
    return wait_for(screen->app, &FOLLOWING, &following, failure);
}

static bool answer_follow(Screen *screen, const char *text, Failure *failure)
{
    static const char XY[] = "--xy ";
    const bool xy = text_begins(text, XY);
    text += xy ? strlen(XY) : 0;
    Label demo = {""};
    int skipped = 0;
    Cue cue = {0};
    Path path;
    return (sscanf(text, "--demo %20s %n", demo.text, &skipped) < 1 ||
            cue_read_demos(demo.text, &cue, failure)) &&
           lab_read_path(text + skipped, &path, failure) &&
           (strcmp(path.text, "-") != 0 ||
            FAIL(failure, "only --follow reads standard input; type the path of a file")) &&
           lab_follow(screen, path.text, xy, &cue, failure);
}

/* A page has no paths to type, so a menu says how the file that is then picked or dropped is read. */
typedef struct {
    bool xy;
    Cue cue;
} Picking;

enum { ROW_PICK, ROW_POSITIONS, ROW_VISITS };

static void pick(Screen *screen)
{
    (void)screen;
    browser_pick_file();
}

static void switch_positions(Screen *screen)
{
    Picking *picking = screen->state;
    picking->xy = !picking->xy;
}

/* After the last solver comes none. */
static void choose_next_solver(Screen *screen)
{
    Picking *picking = screen->state;
    DemoKind kind = picking->cue.count > 0 ? picking->cue.kinds[0] + 1 : 0;
    while (kind < DEMO_COUNT && !demo_info(kind)->solves_maze) {
        kind++;
    }
    picking->cue = kind < DEMO_COUNT ? (Cue){.kinds = {kind}, .count = 1} : (Cue){0};
}

static void enter_picking(Screen *screen)
{
    menu_add(&screen->menu, '1', "Pick the file…", pick);
    menu_add(&screen->menu, '2', "Positions", switch_positions);
    menu_add(&screen->menu, '3', "Visits", choose_next_solver);
}

static bool follow_picked(Screen *screen, const char *path, Failure *failure)
{
    const Picking *picking = screen->state;
    return lab_follow(screen, path, picking->xy, &picking->cue, failure);
}

static void draw_picking(Screen *screen, Ui *ui)
{
    const Picking *picking = screen->state;
    menu_set_detail(&screen->menu.items[ROW_POSITIONS], "%s", picking->xy ? "(x, y)" : "(row, column)");
    menu_set_detail(&screen->menu.items[ROW_VISITS], "%s",
                    picking->cue.count > 0 ? demo_info(picking->cue.kinds[0])->word : "not compared");
    lab_draw_menu(screen, ui, "Follow",
                  "The file is a path or a trace. Choose a solver under Visits to compare its Visit: lines.");
}

void lab_choose_follow(Screen *screen)
{
    static const ScreenKind PICKING = {.state_size = sizeof(Picking),
                                       .enter = enter_picking,
                                       .input = screen_menu_or_back,
                                       .draw = draw_picking,
                                       .look = lab_look,
                                       .ambience = lab_ambience,
                                       .open_dropped = follow_picked};
    static const LabQuestion QUESTION = {
        "Follow >>", "Type the name of a path or trace, after --xy for (x, y) and --demo bfs for visits.",
        PROMPT_ANY, answer_follow, NULL};
    const Lab *lab = screen->app->lab;
    if (in_browser()) {
        lab_go_to(screen, &PICKING);
    } else {
        lab_ask(screen, &QUESTION, 0, lab->trace_path.text);
    }
}
