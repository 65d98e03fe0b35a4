/* A puzzle as a level, so that it is recorded, saved and replayed like any other. Every turn is a move. */
#ifndef MAZEBOUND_ENGINE_LEVELS_PUZZLE_LEVEL_H
#define MAZEBOUND_ENGINE_LEVELS_PUZZLE_LEVEL_H

#include "engine/level.h"

extern const Rules PUZZLE_RULES;

/* Makes a board that has yet to be prepared. It fails, leaving nothing, when memory runs out. */
bool puzzle_lay_board(Board *board, const Puzzle *puzzle, Failure *failure);

/* Makes a prepared board, solving it for its par. It fails, leaving nothing, if the puzzle cannot be won. */
bool puzzle_to_board(Board *board, const Puzzle *puzzle, Failure *failure);

/* The puzzle of a prepared board, without a title. Its hunters are in the order of the board's hunt. */
Puzzle puzzle_of_board(const Board *board);

/* The board_identity that its board would have: the title and the order of the pieces play no part. */
uint64_t puzzle_identity(const Puzzle *puzzle);

/* The most turns that earn two stars: a quarter more than par. */
static inline int32_t puzzle_two_star_turns(int32_t par)
{
    return par + par / 4;
}

#endif
