/* Questions that take several searches: which pieces of a puzzle matter, and what to hint. They touch nothing
 * else, so any thread may ask. */
#ifndef MAZEBOUND_ENGINE_LEVELS_PUZZLE_ANALYSIS_H
#define MAZEBOUND_ENGINE_LEVELS_PUZZLE_ANALYSIS_H

#include "engine/levels/puzzle/solver.h"

/* That can be weighed: the last pot, the coins and the hunters. */
enum { MOST_PIECES = 1 + PUZZLE_MAX_COINS + PUZZLE_MAX_HUNTERS };

/* A piece matters if without it the par is another, or there is none. */
typedef struct {
    Solution best;               /* its status is the verdict's, and its turns are the par */
    int32_t par_without_hunters; /* 0 if even that cannot be won, or was too large to tell */

    /* These hold only for SOLVE_FOUND. A piece whose search passed the limit is taken to matter. */
    bool hunter_matters[PUZZLE_MAX_HUNTERS]; /* in the puzzle's order */
    bool coin_matters[PUZZLE_MAX_COINS];
    bool last_pot_matters; /* false with no pots */
    int32_t idle_count;    /* of the pieces that do not matter */
    bool complete;         /* no search passed the limit */
} PuzzleVerdict;

/* Makes up to 13 searches, each of at most `most_positions` (INT32_MAX leaves only the solver's own limit).
 * To stay ready to give up, ask with a small limit, and raise it while the verdict is not complete. It fails,
 * naming the cause, if hunt_prepare does or memory runs out. */
bool puzzle_analyse(const Puzzle *puzzle, int32_t most_positions, PuzzleVerdict *verdict, Failure *failure);

/* How many pieces do not matter to a hunt of that par, counting no further than `enough`. A search that
 * passes its limit gives `enough` too. */
int32_t analysis_count_idle(Solver *solver, const Hunt *hunt, SolveLimits par_and_positions, int32_t enough);

/* The start with every hunter gone. */
HuntPosition analysis_start_alone(const Hunt *hunt);

typedef struct {
    SolveStatus status; /* the rest holds for SOLVE_FOUND; SOLVE_NONE if no position of the line can win */
    int32_t undo;       /* turns back to the latest position that can still win; 0 if the last can */
    Move move;          /* the next of a best solution from that position */
    int32_t turns;      /* that the solution takes */
} PuzzleHint;

/* `line` holds the positions of a try, from its start to the present, which may be a catch but not a win. */
PuzzleHint puzzle_hint(const Hunt *hunt, const HuntPosition *line, int32_t count);

#endif
