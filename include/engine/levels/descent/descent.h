/* Descent as a level: walk down to the destination, or claim that no path leads there. A step left or right
 * goes down as well, and a step up takes the last one back. */
#ifndef MAZEBOUND_ENGINE_LEVELS_DESCENT_DESCENT_H
#define MAZEBOUND_ENGINE_LEVELS_DESCENT_DESCENT_H

#include "engine/level.h"
#include "maze/descent.h"

/* By tile. */
#define DESCENT_LETTERS "GRY"

extern const Rules DESCENT_RULES;

/* The board as a maze, which borrows its grid. */
static inline Descent descent_of_board(const Board *board)
{
    return (Descent){board->grid, board->start, board->exit};
}

/* Makes a prepared board with a copy of the maze. If it fails, it leaves nothing. */
bool descent_to_board(Board *board, const Descent *descent, Failure *failure);

/* Where a step leads from `cell`. The direction must not be up. */
Cell descent_step(Cell cell, Direction direction);

/* Where one of the moves so far began. */
Cell descent_cell_left(const Board *board, const State *state, int32_t move);

bool descent_has_path(const Board *board);

#endif
