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

/* All zeroes is a solver. It serves many searches, which share its memory. */
typedef struct {
    SolveLimits limits;
    struct SolverNode *nodes; /* also the queue */
    int32_t count;            /* of the positions met */
    int32_t head;
    int32_t turns;      /* that the head took */
    int32_t layer_end;  /* the first node that took more */
    uint32_t *slots;    /* each 0, or a tag above a node's number plus one */
    int32_t capacity;   /* of this search, in nodes */
    int32_t reserved;   /* the greatest capacity so far */
    bool has_begun;     /* there was room for the first position */
    bool out_of_memory; /* some search was cut short because the system had no more */
} Solver;

/* Leaves all zeroes. */
void solver_free(Solver *solver);

void solver_begin(Solver *solver, const HuntPosition *from, SolveLimits limits);

/* After SOLVE_NONE with no limit on turns: begins from elsewhere in the same hunt, and will pass over every
 * position already shown to be hopeless. */
void solver_begin_again(Solver *solver, const HuntPosition *from);

/* A budget that takes a small part of a frame. */
enum { SOLVER_SHORT_STEP = 4096 };

/* Plays every move from at most `budget` positions. Call it again while the status is SOLVE_WORKING. */
void solver_step(Solver *solver, const Hunt *hunt, int32_t budget, Solution *solution);

/* Begins, and steps to the end. */
void solver_search(Solver *solver, const Hunt *hunt, const HuntPosition *from, SolveLimits limits,
                   Solution *solution);

/* One search that tries the exit everywhere. For each spot of floor without a coin, `pars` gets the par with
 * the exit there, or 0 if there is none within the limit on turns. False if it passes the limit on positions.
 */
bool solver_survey(Solver *solver, const Hunt *hunt, const HuntPosition *from, SolveLimits limits,
                   int32_t pars[SPOT_COUNT]);

/* A best solution from the solver's last survey, for the hunt with its exit at a spot that got a par. */
void solver_recall(const Solver *solver, const Hunt *hunt, Solution *solution);

#endif
