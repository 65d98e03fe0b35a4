/* Solving a puzzle, and what follows from that. */
#ifndef MAZEBOUND_ENGINE_LEVELS_PUZZLE_SOLVER_H
#define MAZEBOUND_ENGINE_LEVELS_PUZZLE_SOLVER_H

#include "engine/levels/puzzle/hunt.h"

/* solver.c: The exact solver: the fewest turns that win, by breadth-first search over positions. */

enum { SOLVER_MAX_MIB = 256, SOLVER_MAX_POSITIONS = 1 << 23, SOLUTION_MAX_KEPT = 4096 };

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
    int32_t unentered;  /* so many of the first nodes have yet to be entered in a table that has grown */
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

/* analysis.c: Questions that take several searches: which pieces of a puzzle matter, and what to hint. Each
 * is a struct whose step has the solver's budget. The step that gives true is the last, and frees the
 * struct's memory. */

/* That can be weighed: the last pot, the coins and the hunters. */
enum { MOST_PIECES = 1 + PUZZLE_MAX_COINS + PUZZLE_MAX_HUNTERS };

/* A piece matters if without it the par is another, or there is none. */
typedef struct {
    Solution best;               /* its status is the verdict's, and its turns are the par */
    int32_t par_without_hunters; /* 0 if even that cannot be won, or was too large to tell */

    /* These hold only for SOLVE_FOUND. A piece that has not been weighed is taken to matter. */
    bool hunter_matters[PUZZLE_MAX_HUNTERS]; /* in the puzzle's order */
    bool coin_matters[PUZZLE_MAX_COINS];
    bool last_pot_matters; /* false with no pots */
    int32_t idle_count;    /* of the pieces that do not matter */
    bool complete;         /* every search has ended, and none was too large */
} PuzzleVerdict;

/* It makes up to 13 searches. */
typedef struct {
    PuzzleVerdict verdict; /* so far: SOLVE_WORKING until the par is known */
    Hunt hunt;
    Solver solver;
    int32_t search;  /* that is under way: see analysis.c */
    bool fell_short; /* a search was too large */
} Analysis;

/* It fails, naming the cause and holding nothing, if hunt_prepare does. */
bool analysis_begin(Analysis *analysis, const Puzzle *puzzle, Failure *failure);
bool analysis_step(Analysis *analysis, int32_t budget);
void analysis_free(Analysis *analysis);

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

typedef struct {
    PuzzleHint hint; /* after the last step */
    Hunt hunt;
    HuntPosition *line;
    int32_t count;
    int32_t at; /* the position of the line that is searched from */
    Solver solver;
} HintSearch;

/* `line` holds the positions of a try, from its start to the present, which may be a catch but not a win.
 * False when memory runs out. */
bool hint_search_begin(HintSearch *search, const Hunt *hunt, const HuntPosition *line, int32_t count);
bool hint_search_step(HintSearch *search, int32_t budget);
void hint_search_free(HintSearch *search);

#endif
