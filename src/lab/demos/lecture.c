#include "lab/demos/lecture.h"

#include <string.h>

#include "base/array.h"

static void free_stepper(Stepper *stepper)
{
    if (stepper != NULL) {
        stepper_free(stepper);
        free(stepper);
    }
}

bool lecture_put(Lecture *lecture, int32_t side, const DemoSpec *spec)
{
    Stepper *stepper = malloc(sizeof *stepper);
    if (stepper == NULL || !stepper_begin(stepper, spec)) {
        free(stepper);
        return false;
    }
    Pane *pane = &lecture->panes[side];
    free_stepper(pane->stepper);
    pane->stepper = stepper;
    pane->painted = -1;
    lecture->count = max_int(lecture->count, side + 1);
    stepper_aim(stepper, lecture->target);
    return true;
}

void lecture_keep(Lecture *lecture, int32_t count)
{
    while (lecture->count > count) {
        Pane *pane = &lecture->panes[--lecture->count];
        free_stepper(pane->stepper);
        picture_free(&pane->picture);
        *pane = (Pane){0};
    }
}

void lecture_swap(Lecture *lecture)
{
    const Pane first = lecture->panes[0];
    lecture->panes[0] = lecture->panes[lecture->count - 1];
    lecture->panes[lecture->count - 1] = first;
}

static void stop_at_the_end(Lecture *lecture)
{
    if (lecture_is_finished(lecture)) {
        lecture->target = lecture_step(lecture);
    }
}

void lecture_aim(Lecture *lecture, int64_t step)
{
    lecture->target = step < 0 ? 0 : step;
    for (int32_t side = 0; side < lecture->count; side++) {
        stepper_aim(lecture->panes[side].stepper, step);
    }
    stop_at_the_end(lecture);
}

bool lecture_run(Lecture *lecture, int32_t steps)
{
    for (int32_t side = 0; side < lecture->count; side++) {
        stepper_run(lecture->panes[side].stepper, steps);
    }
    stop_at_the_end(lecture);
    return !lecture_is_running(lecture);
}

bool lecture_is_running(const Lecture *lecture)
{
    bool running = false;
    for (int32_t side = 0; side < lecture->count; side++) {
        running = running || stepper_is_running(lecture->panes[side].stepper);
    }
    return running;
}

bool lecture_is_finished(const Lecture *lecture)
{
    bool finished = true;
    for (int32_t side = 0; side < lecture->count; side++) {
        finished = finished && lecture->panes[side].stepper->demo.finished;
    }
    return finished;
}

int64_t lecture_step(const Lecture *lecture)
{
    int64_t furthest = 0;
    for (int32_t side = 0; side < lecture->count; side++) {
        const int64_t steps = lecture->panes[side].stepper->demo.steps;
        furthest = steps > furthest ? steps : furthest;
    }
    return furthest;
}

void lecture_paint(Lecture *lecture)
{
    for (Pane *pane = lecture->panes; pane < lecture->panes + lecture->count; pane++) {
        Demo *demo = &pane->stepper->demo;
        /* While it catches up from a snapshot, the last picture stays, so stepping back does not flicker. */
        const bool catching_up = stepper_is_running(pane->stepper) && pane->painted > pane->stepper->target;
        if (pane->painted != demo->steps && !catching_up) {
            pane->painted = demo_show(demo, &pane->picture, &pane->commentary) ? demo->steps : -1;
        }
    }
}

int32_t lecture_totals(const Lecture *lecture, Total totals[MAX_TOTALS])
{
    const Pane *panes = lecture->panes;
    totals[0] = (Total){"Steps", {panes[0].painted, panes[1].painted}};
    for (int32_t i = 1; i < MAX_TOTALS - 1; i++) {
        const Gauge *left = &panes[0].commentary.gauges[i - 1];
        const Gauge *right = &panes[1].commentary.gauges[i - 1];
        /* Only the gauge of the structure goes by several names. */
        totals[i] = (Total){strcmp(left->name, right->name) == 0 ? left->name : "Most held",
                            {left->value, right->value}};
    }
    totals[MAX_TOTALS - 1] = (Total){"Path cost", {panes[0].commentary.cost, panes[1].commentary.cost}};
    return MAX_TOTALS - (panes[0].stepper->demo.spec.maze->costs == NULL);
}
