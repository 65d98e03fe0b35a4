/* Keeps the solver's verdict on a puzzle that keeps changing, on at most two threads. */
#ifndef MAZEBOUND_APP_LAB_PUZZLE_JUDGE_H
#define MAZEBOUND_APP_LAB_PUZZLE_JUDGE_H

#include "app/worker.h"
#include "engine/levels/puzzle/analysis.h"

typedef enum { LANE_QUICK, LANE_LONG, LANE_COUNT } JudgeLane;

/* All zeroes has judged nothing. */
typedef struct {
    Worker *workers[LANE_COUNT];
    Puzzle puzzle;         /* that the rest is about, and in whose order the verdict lists the pieces */
    PuzzleVerdict verdict; /* SOLVE_WORKING until the par is known */
    int32_t limit;         /* on the positions of the round that is due; 0 once the verdict is final */
} Judge;

/* Forgets the verdict if the puzzle has changed, takes in finished work and starts more. It never waits. */
void judge_follow(Judge *judge, const Puzzle *puzzle);

static inline bool judge_is_busy(const Judge *judge)
{
    return judge->limit > 0;
}

void judge_close(Judge *judge);

#endif
