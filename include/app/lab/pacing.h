/* Moves a lecture on as time passes: playing it at a chosen speed, or running it to a step. */
#ifndef MAZEBOUND_APP_LAB_PACING_H
#define MAZEBOUND_APP_LAB_PACING_H

#include "lab/lecture.h"
#include "render/ui.h"

/* All zeroes is paused, at the slowest speed. */
typedef struct {
    bool playing;
    int32_t speed;
    double owed; /* steps */
    Time last;
} Pacing;

/* Slow enough to follow on a small maze, and quick enough to finish in a minute or so on a large one. */
void pacing_suit(Pacing *pacing, const Demo *demo);

void pacing_change_speed(Pacing *pacing, int32_t notches);
int32_t pacing_steps_per_second(const Pacing *pacing);

/* Counts from `now`, with no step owed. */
void pacing_reset(Pacing *pacing, bool playing, Time now);

/* Stops playing, and sets out for the step. */
void pacing_run_to(Pacing *pacing, Lecture *lecture, int64_t step);

/* A lecture that has finished plays again from its start. */
void pacing_toggle(Pacing *pacing, Lecture *lecture);

/* Whether it is on its way to a step that is far off. */
bool pacing_is_working(const Pacing *pacing, const Lecture *lecture);

/* Takes the steps that are due, as far as one frame allows. Returns how long the loop may sleep. */
Time pacing_update(Pacing *pacing, Lecture *lecture, Time now);

#endif
