/* Making a puzzle as a job, and playing a day's. */
#ifndef MAZEBOUND_APP_DAILY_PUZZLE_H
#define MAZEBOUND_APP_DAILY_PUZZLE_H

#include "app/app.h"
#include "engine/levels/puzzle/generator.h"
#include "system/job.h"

/* Its task is a PuzzleMaker that has begun. */
extern const JobKind PUZZLE_MAKING;

typedef enum { DAY_UNMADE, DAY_MADE, DAY_FAILED } DayState;

typedef struct {
    Day day;
    DayState state;
    Puzzle puzzle;
} DayPuzzle;

/* All zeroes has made nothing. Cancel its job afterwards. */
typedef struct {
    Job *job;
    DayPuzzle latest;
} DayMaker;

/* Ask again until the answer is not DAY_UNMADE; the puzzle is then in `latest`. It never waits. */
DayState day_maker_ask(DayMaker *maker, Day day);

/* Begins a new game. Only one that is begun on the puzzle's own day can add to the streak. */
void daily_puzzle_begin(App *app, const DayPuzzle *made, const Standing *standing, Day today);

#endif
