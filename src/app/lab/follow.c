#include "app/lab/follow.h"

#include <stdio.h>
#include <string.h>

#include "app/lab/files.h"
#include "app/lab/question.h"
#include "app/lab/watch.h"
#include "formats/trace_file.h"

bool lab_load_trace(App *app, const char *path, bool xy, Failure *failure)
{
    Lab *lab = app->lab;
    Trace trace;
    if (!trace_load(&trace, path, &lab->draft.maze, xy, failure)) {
        return false;
    }
    trace_free(&lab->trace);
    lab->trace = trace;
    snprintf(lab->trace_path.text, sizeof lab->trace_path.text, "%s", strcmp(path, "-") == 0 ? "" : path);
    return true;
}

static bool follow(Screen *screen, const char *path, bool xy, Failure *failure)
{
    if (strcmp(path, "-") == 0) {
        return FAIL(failure, "only --follow reads standard input; type the path of a file");
    }
    if (!lab_load_trace(screen->app, path, xy, failure)) {
        return false;
    }
    lab_go_back(screen);
    lab_watch(screen, DEMO_FOLLOW);
    return true;
}

static bool answer_follow(Screen *screen, const char *text, Failure *failure)
{
    static const char XY[] = "--xy ";
    const bool xy = strncmp(text, XY, strlen(XY)) == 0;
    Path path;
    return lab_read_path(text + (xy ? strlen(XY) : 0), &path, failure) &&
           follow(screen, path.text, xy, failure);
}

void lab_choose_follow(Screen *screen)
{
    static const LabQuestion QUESTION = {
        "Follow >>", "Type the name of a file with a path or a trace. Put --xy before it for (x, y).",
        PROMPT_ANY, answer_follow, NULL};
    const Lab *lab = screen->app->lab;
    lab_ask(screen, &QUESTION, 0, lab->trace_path.text);
}
