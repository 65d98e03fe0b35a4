/* Finds a puzzle's hint on another thread. A search cannot be stopped and may be large, so only one runs at a
 * time, and the answer to a question that was withdrawn is thrown away. */
#ifndef MAZEBOUND_APP_ADVISER_H
#define MAZEBOUND_APP_ADVISER_H

#include "app/worker.h"
#include "engine/game.h"
#include "engine/levels/puzzle/analysis.h"

/* All zeroes is idle. */
typedef struct {
    bool asked;
    Worker *worker;
    bool is_on_question; /* the worker's search is the one that is asked for */
} Adviser;

/* Asks about the game as it stands. The question must be withdrawn when the game changes. */
void adviser_ask(Adviser *adviser);
void adviser_withdraw(Adviser *adviser);
void adviser_close(Adviser *adviser);

/* Call each frame: it starts the search, and is true once for each question, when its answer has come. */
bool adviser_take(Adviser *adviser, const Game *game, PuzzleHint *hint);

#endif
