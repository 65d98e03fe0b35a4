/* The exact solver: the fewest turns that win, by breadth-first search over positions. */
#ifndef MAZEBOUND_ENGINE_LEVELS_PUZZLE_SOLVER_H
#define MAZEBOUND_ENGINE_LEVELS_PUZZLE_SOLVER_H

#include "engine/levels/puzzle/hunt.h"

enum { SOLVER_MAX_MIB = 256, SOLUTION_MAX_KEPT = 4096 };

typedef enum {
    SOLVE_WORKING,
    SOLVE_FOUND,
    SOLVE_NONE,      /* shown: nothing wins */
    SOLVE_TOO_LARGE, /* it would need more than SOLVER_MAX_MIB, or memory ran out */
} SolveStatus;

typedef struct {
    SolveStatus status;
    int32_t turns;                    /* if found */
    int32_t positions;                /* that the search met */
    uint8_t moves[SOLUTION_MAX_KEPT]; /* the first of a best solution, each a Move */
} Solution;

/* A whole search from a position that is still in play. */
void solver_solve(const Hunt *hunt, const HuntPosition *from, Solution *solution);

/* The same a slice at a time, so that a window can stay alive. It borrows the hunt. */
typedef struct Solver Solver;

/* NULL when memory runs out. */
Solver *solver_begin(const Hunt *hunt, const HuntPosition *from);

/* Looks at up to so many more positions. Once it is no longer SOLVE_WORKING, the solution is filled in. */
SolveStatus solver_work(Solver *solver, int32_t positions, Solution *solution);
void solver_free(Solver *solver);

#endif
