#include "lab/screens/screens.h"

#include <math.h>

#include "lab/screens/bench.h"

enum { STEPS_PER_SLICE = 2048, LONGEST_GAP_MS = 250 };

static const int32_t STEPS_PER_SECOND[] = {1, 2, 5, 10, 20, 50, 100, 300, 1000, 3000, 10000, 30000, 100000};

void pacing_suit(Pacing *pacing, const Demo *demo)
{
    const DemoInfo *info = demo_info(demo->spec.kind);
    const Grid *grid = info->has_field ? &demo->field.grid : &demo->spec.maze->grid;
    const int32_t own = info->steps_per_second;
    const int32_t wanted = own != 0 ? own : max_int(grid_area(grid) / 50, 2);
    pacing->speed = 0;
    while (pacing->speed + 1 < COUNT_OF(STEPS_PER_SECOND) && pacing_steps_per_second(pacing) < wanted) {
        pacing->speed++;
    }
}

void pacing_change_speed(Pacing *pacing, int32_t notches)
{
    pacing->speed = clamp_int(pacing->speed + notches, 0, COUNT_OF(STEPS_PER_SECOND) - 1);
}

int32_t pacing_steps_per_second(const Pacing *pacing)
{
    return STEPS_PER_SECOND[pacing->speed];
}

void pacing_reset(Pacing *pacing, bool playing, Time now)
{
    pacing->playing = playing;
    pacing->owed = 0;
    pacing->last = now;
}

void pacing_run_to(Pacing *pacing, Lecture *lecture, int64_t step)
{
    pacing->playing = false;
    lecture_aim(lecture, step);
}

void pacing_toggle(Pacing *pacing, Lecture *lecture)
{
    if (pacing->playing || lecture_is_running(lecture)) {
        pacing_run_to(pacing, lecture, lecture_step(lecture));
        return;
    }
    lecture_aim(lecture, lecture_is_finished(lecture) ? 0 : lecture_step(lecture));
    pacing->playing = true;
    pacing->owed = 1;
}

bool pacing_is_working(const Pacing *pacing, const Lecture *lecture)
{
    return lecture_is_running(lecture) && !pacing->playing;
}

Time pacing_update(Pacing *pacing, Lecture *lecture, Time now)
{
    const double per_ms = pacing_steps_per_second(pacing) / 1000.0;
    if (pacing->playing) {
        pacing->owed += fmin(now - pacing->last, LONGEST_GAP_MS) * per_ms;
        lecture_aim(lecture, lecture_step(lecture) + (int64_t)pacing->owed);
        pacing->owed -= floor(pacing->owed);
    }
    pacing->last = now;
    const uint64_t began = SDL_GetPerformanceCounter();
    while (!lecture_run(lecture, STEPS_PER_SLICE) && !lab_time_is_up(began)) {
    }
    pacing->playing = pacing->playing && !lecture_is_finished(lecture);
    if (lecture_is_running(lecture)) {
        return 0;
    }
    return pacing->playing ? fmin((1 - pacing->owed) / per_ms, LONGEST_GAP_MS / 2.0) : HUGE_VAL;
}
