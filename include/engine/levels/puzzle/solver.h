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

/* Past `turns` a search ends with SOLVE_NONE, and past `positions` with SOLVE_TOO_LARGE. */
typedef struct {
    int32_t turns;
    int32_t positions;
} SolveLimits;

#define NO_SOLVE_LIMITS ((SolveLimits){INT32_MAX, INT32_MAX})

/* A solver serves many searches, which share its memory. */
typedef struct Solver Solver;

/* NULL when memory runs out. */
Solver *solver_new(void);
void solver_free(Solver *solver);

void solver_search(Solver *solver, const Hunt *hunt, const HuntPosition *from, SolveLimits limits,
                   Solution *solution);

/* After SOLVE_NONE with no limit on turns: searches from elsewhere in the same hunt, passing over every
 * position already shown to be hopeless. */
void solver_search_on(Solver *solver, const HuntPosition *from, Solution *solution);

/* One search that tries the exit everywhere. For each spot of floor without a coin, `pars` gets the par with
 * the exit there, or 0 if there is none within the limit on turns. False if it passes the limit on positions.
 */
bool solver_survey(Solver *solver, const Hunt *hunt, const HuntPosition *from, SolveLimits limits,
                   int32_t pars[SPOT_COUNT]);

/* A best solution from the solver's last survey, for the hunt with its exit at a spot that got a par. */
void solver_recall(const Solver *solver, const Hunt *hunt, Solution *solution);

/* Whether a search was ever cut short because the system had no more memory. */
bool solver_ran_out_of_memory(const Solver *solver);

#endif
