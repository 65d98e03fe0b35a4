/* Keeps the solver's verdict on a puzzle that keeps changing. A change cancels the search under way. */
#ifndef MAZEBOUND_APP_LAB_PUZZLE_JUDGE_H
#define MAZEBOUND_APP_LAB_PUZZLE_JUDGE_H

#include "engine/levels/puzzle/analysis.h"
#include "system/job.h"

/* All zeroes has judged nothing. Cancel its job afterwards. */
typedef struct {
    Job *job;              /* NULL once the verdict is final */
    Puzzle puzzle;         /* that the rest is about, and in whose order the verdict lists the pieces */
    PuzzleVerdict verdict; /* SOLVE_WORKING until the par is known */
} PuzzleJudge;

/* Forgets the verdict if the puzzle has changed, takes in finished work and starts more. It never waits. */
void judge_follow(PuzzleJudge *judge, const Puzzle *puzzle);

static inline bool judge_is_busy(const PuzzleJudge *judge)
{
    return judge->job != NULL;
}

#endif
