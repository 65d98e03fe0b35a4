/* Making a day's puzzle on another thread, and playing it. */
#ifndef MAZEBOUND_APP_DAILY_PUZZLE_H
#define MAZEBOUND_APP_DAILY_PUZZLE_H

#include "app/app.h"
#include "app/worker.h"

typedef enum { DAY_UNMADE, DAY_MADE, DAY_FAILED } DayState;

typedef struct {
    Day day;
    DayState state;
    Puzzle puzzle;
} DayPuzzle;

/* All zeroes has made nothing. Abandon its worker afterwards. */
typedef struct {
    Worker *worker;
    DayPuzzle latest;
} DayMaker;

/* Ask again until the answer is not DAY_UNMADE; the puzzle is then in `latest`. It never waits. */
DayState day_maker_ask(DayMaker *maker, Day day);

/* Begins a new game. Only one that is begun on the puzzle's own day can add to the streak. */
void daily_puzzle_begin(App *app, const DayPuzzle *made, const Standing *standing, Day today);

#endif
