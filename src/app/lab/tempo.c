#include "app/lab/tempo.h"

#include <math.h>

#include "app/lab/bench.h"

enum { STEPS_PER_SLICE = 2048, LONGEST_GAP_MS = 250 };

static const int32_t STEPS_PER_SECOND[] = {1, 2, 5, 10, 20, 50, 100, 300, 1000, 3000, 10000, 30000, 100000};

void tempo_suit(Tempo *tempo, const Demo *demo)
{
    const DemoInfo *info = demo_info(demo->spec.kind);
    const Grid *grid = info->has_field ? &demo->field.grid : &demo->spec.maze->grid;
    const int32_t own = info->steps_per_second;
    const int32_t wanted = own != 0 ? own : max_int(grid_area(grid) / 50, 2);
    tempo->speed = 0;
    while (tempo->speed + 1 < COUNT_OF(STEPS_PER_SECOND) && tempo_steps_per_second(tempo) < wanted) {
        tempo->speed++;
    }
}

void tempo_change_speed(Tempo *tempo, int32_t notches)
{
    tempo->speed = clamp_int(tempo->speed + notches, 0, COUNT_OF(STEPS_PER_SECOND) - 1);
}

int32_t tempo_steps_per_second(const Tempo *tempo)
{
    return STEPS_PER_SECOND[tempo->speed];
}

void tempo_reset(Tempo *tempo, bool playing, Time now)
{
    tempo->playing = playing;
    tempo->owed = 0;
    tempo->last = now;
}

void tempo_run_to(Tempo *tempo, Lecture *lecture, int64_t step)
{
    tempo->playing = false;
    lecture_aim(lecture, step);
}

void tempo_toggle(Tempo *tempo, Lecture *lecture)
{
    if (tempo->playing || lecture_is_running(lecture)) {
        tempo_run_to(tempo, lecture, lecture_step(lecture));
        return;
    }
    lecture_aim(lecture, lecture_is_finished(lecture) ? 0 : lecture_step(lecture));
    tempo->playing = true;
    tempo->owed = 1;
}

bool tempo_is_working(const Tempo *tempo, const Lecture *lecture)
{
    return lecture_is_running(lecture) && !tempo->playing;
}

Time tempo_update(Tempo *tempo, Lecture *lecture, Time now)
{
    const double per_ms = tempo_steps_per_second(tempo) / 1000.0;
    if (tempo->playing) {
        tempo->owed += fmin(now - tempo->last, LONGEST_GAP_MS) * per_ms;
        lecture_aim(lecture, lecture_step(lecture) + (int64_t)tempo->owed);
        tempo->owed -= floor(tempo->owed);
    }
    tempo->last = now;
    const uint64_t began = SDL_GetPerformanceCounter();
    while (!lecture_run(lecture, STEPS_PER_SLICE) && !lab_time_is_up(began)) {
    }
    tempo->playing = tempo->playing && !lecture_is_finished(lecture);
    if (lecture_is_running(lecture)) {
        return 0;
    }
    return tempo->playing ? fmin((1 - tempo->owed) / per_ms, LONGEST_GAP_MS / 2.0) : HUGE_VAL;
}
