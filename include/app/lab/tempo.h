/* Moves a lecture on as time passes: playing it at a chosen speed, or running it to a step. */
#ifndef MAZEBOUND_APP_LAB_TEMPO_H
#define MAZEBOUND_APP_LAB_TEMPO_H

#include "lab/lecture.h"
#include "render/ui.h"

/* All zeroes is paused, at the slowest speed. */
typedef struct {
    bool playing;
    int32_t speed;
    double owed; /* steps */
    Time last;
} Tempo;

/* Slow enough to follow on a small maze, and quick enough to finish in a minute or so on a large one. */
void tempo_suit(Tempo *tempo, const Demo *demo);

void tempo_change_speed(Tempo *tempo, int32_t notches);
int32_t tempo_steps_per_second(const Tempo *tempo);

/* Counts from `now`, with no step owed. */
void tempo_reset(Tempo *tempo, bool playing, Time now);

/* Stops playing, and sets out for the step. */
void tempo_run_to(Tempo *tempo, Lecture *lecture, int64_t step);

/* A lecture that has finished plays again from its start. */
void tempo_toggle(Tempo *tempo, Lecture *lecture);

/* Whether it is on its way to a step that is far off. */
bool tempo_is_working(const Tempo *tempo, const Lecture *lecture);

/* Takes the steps that are due, as far as one frame allows. Returns how long the loop may sleep. */
Time tempo_update(Tempo *tempo, Lecture *lecture, Time now);

#endif
