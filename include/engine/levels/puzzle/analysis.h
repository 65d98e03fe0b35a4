/* Questions that take several searches: which pieces of a puzzle matter, and what to hint. Each is a struct
 * whose step has the solver's budget. The step that gives true is the last, and frees the struct's memory. */
#ifndef MAZEBOUND_ENGINE_LEVELS_PUZZLE_ANALYSIS_H
#define MAZEBOUND_ENGINE_LEVELS_PUZZLE_ANALYSIS_H

#include "engine/levels/puzzle/solver.h"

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
