#include "lab/lab.h"

#include <stdio.h>
#include <string.h>

#include "lab/screens/files.h"
#include "lab/screens/screens.h"
#include "toolkit/coursework.h"

bool lab_follow(Screen *screen, const char *path, bool xy, int64_t step, Failure *failure)
{
    Lab *lab = screen->app->lab;
    Trace trace;
    if (lab->at_puzzle) {
        return FAIL(failure, "--follow needs a maze, and this is a puzzle");
    }
    if (!trace_load(&trace, path, &lab->draft.maze, xy, failure)) {
        return false;
    }
    trace_free(&lab->trace);
    lab->trace = trace;
    snprintf(lab->trace_path.text, sizeof lab->trace_path.text, "%s", strcmp(path, "-") == 0 ? "" : path);
    lab_go_back(screen);
    const Screen *watching = lab_watch(screen, DEMO_FOLLOW);
    if (watching == NULL) {
        return FAIL_NO_MEMORY(failure);
    }
    lecture_aim(watch_lecture(watching), step);
    lecture_run(watch_lecture(watching), TRACE_MAX_STEPS + 1);
    return true;
}

static bool answer_follow(Screen *screen, const char *text, Failure *failure)
{
    static const char XY[] = "--xy ";
    const bool xy = strncmp(text, XY, strlen(XY)) == 0;
    Path path;
    return lab_read_path(text + (xy ? strlen(XY) : 0), &path, failure) &&
           (strcmp(path.text, "-") != 0 ||
            FAIL(failure, "only --follow reads standard input; type the path of a file")) &&
           lab_follow(screen, path.text, xy, 0, failure);
}

void lab_choose_follow(Screen *screen)
{
    static const LabQuestion QUESTION = {
        "Follow >>", "Type the name of a file with a path or a trace. Put --xy before it for (x, y).",
        PROMPT_ANY, answer_follow, NULL};
    const Lab *lab = screen->app->lab;
    lab_ask(screen, &QUESTION, 0, lab->trace_path.text);
}
