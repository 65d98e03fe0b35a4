/* What a puzzle adds to a board and to a state. */
#ifndef MAZEBOUND_ENGINE_LEVELS_PUZZLE_PARTS_H
#define MAZEBOUND_ENGINE_LEVELS_PUZZLE_PARTS_H

#include "engine/levels/puzzle/hunt.h"

typedef struct {
    /* Set by puzzle_to_board or a reader. The ground, the ends and the coins are the board's own. */
    CellList zombies;
    CellList runners;
    int32_t pots;

    Hunt hunt;
    uint8_t *best; /* the Moves that take the par; NULL if they are too many to keep */
} PuzzleBoard;

typedef struct {
    HuntPosition position;
    HuntOutcome outcome; /* of the last turn */
} PuzzleState;

#endif
