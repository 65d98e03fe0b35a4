#include "lab/lab.h"

#include <string.h>

#include "lab/screens/bench.h"
#include "lab/screens/screens.h"

static Message list_words(bool only_solvers)
{
    Message words = {""};
    for (DemoKind kind = 0; kind < DEMO_COUNT; kind++) {
        if (!only_solvers || demo_info(kind)->solves_maze) {
            words =
                message_of("%s%s%s", words.text, words.text[0] != '\0' ? ", " : "", demo_info(kind)->word);
        }
    }
    return words;
}

bool cue_read_demos(const char *text, void *target, Failure *failure)
{
    Cue *cue = target;
    cue->count = 0;
    bool all_solve = true;
    do {
        text += strspn(text, " ");
        const size_t length = strcspn(text, ",");
        const Label word = label_of("%.*s", (int)length, text);
        if (cue->count == MAX_PANES) {
            return FAIL(failure, "at most two demos stand side by side");
        }
        if (!demo_named(word.text, &cue->kinds[cue->count])) {
            return FAIL(failure, "there is no demo \"%s\"; there are %s", word.text, list_words(false).text);
        }
        all_solve = demo_info(cue->kinds[cue->count++])->solves_maze && all_solve;
        text += length;
    } while (*text++ == ',');
    return cue->count == 1 || all_solve ||
           FAIL(failure, "only these stand side by side: %s", list_words(true).text);
}

bool cue_read_estimate(const char *text, void *target, Failure *failure)
{
    Cue *cue = target;
    cue->has_estimate = true;
    for (cue->estimate = 0; cue->estimate < ESTIMATE_COUNT; cue->estimate++) {
        if (strcmp(text, estimate_name(cue->estimate)) == 0) {
            return true;
        }
    }
    return FAIL(failure, "the estimate must be none, manhattan or doubled, not \"%s\"", text);
}

static bool set_estimate(Lecture *lecture, const Cue *cue)
{
    const int32_t side = cue->kinds[1] == DEMO_ASTAR;
    DemoSpec spec = lecture->panes[side].stepper->demo.spec;
    spec.knob = (int32_t)cue->estimate - ESTIMATE_MANHATTAN;
    return lecture_put(lecture, side, &spec);
}

bool cue_read_step(const char *text, void *target, Failure *failure)
{
    enum { DECIMAL = 10 };
    Cue *cue = target;
    if (*text == '\0' || text[strspn(text, "0123456789")] != '\0') {
        return FAIL(failure, "the step must be a whole number from 0 up, not \"%s\"", text);
    }
    cue->has_step = true;
    cue->step = strtoll(text, NULL, DECIMAL); /* one that is too large becomes INT64_MAX, the end */
    return true;
}

bool cue_open(Screen *screen, const Cue *cue, Failure *failure)
{
    if (screen->app->lab->at_puzzle) {
        return FAIL(failure, "--demo needs a maze, and this is a puzzle");
    }
    screen->app->lab->lapses = cue->lapses;
    Screen *demos = lab_go_to_demo(screen, cue->kinds[0]);
    Screen *watching = demos != NULL ? lab_watch(demos, cue->kinds[0]) : NULL;
    if (watching == NULL || (cue->count > 1 && !watch_beside(watching, cue->kinds[1])) ||
        (cue->has_estimate && !set_estimate(watch_lecture(watching), cue))) {
        return FAIL(failure, "out of memory");
    }
    lecture_aim(watch_lecture(watching), cue->step);
    lecture_run(watch_lecture(watching), CUE_STEPS);
    return true;
}
