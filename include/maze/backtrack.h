/* Listing every solution, and the pruning that keeps that quick. */
#ifndef MAZEBOUND_MAZE_BACKTRACK_H
#define MAZEBOUND_MAZE_BACKTRACK_H

#include "maze/bfs.h"
#include "maze/grid.h"
#include "maze/maze.h"

/* backtrack.c: Finds every solution by backtracking, one step at a time, trying left, up, right, down. A
 * solution ends at the first goal that it meets.
 *
 * The plain search walks into every dead end. The pruned one finds the same solutions in the same order, but
 * keeps out of pockets, of squares too far from a goal, and of squares where it has just failed. From one
 * solution to the next it takes linear time, if there is no length limit. With one, it makes no more than
 * `patience` wrong moves before it measures where it went wrong, which settles at least one more square for
 * good. So the wait is at worst a binary search of breadth-first searches for each square of two solutions.
 */

enum { ANY_LENGTH = INT32_MAX };

typedef enum { BACKTRACK_PLAIN, BACKTRACK_PRUNED } BacktrackStyle;

/* What a step says about `path`. */
typedef enum {
    BACKTRACK_CONSIDERING, /* it has just grown by a square */
    BACKTRACK_FOUND,       /* it is a solution */
    BACKTRACK_GIVING_UP,   /* every way on from its last square has been tried */
    BACKTRACK_MEASURING,   /* pruned only: it leads nowhere, and the search is finding out since when */
    BACKTRACK_FINISHED,    /* it is empty, and the search is over */
    BACKTRACK_NO_MEMORY,   /* the search cannot go on */
} BacktrackStep;

typedef struct {
    const Maze *maze;
    BacktrackStyle style;
    int32_t max_squares;
    CellList path; /* in squares; also the search's stack */
    bool started;
    BacktrackStep last;
    uint8_t *marks; /* by square */
    /* The pruned search's. */
    Distances to_goal;
    int32_t *failed_with;  /* by square: the most squares to spare with which it led to no goal, or 0 */
    CellList reopened;     /* a queue of squares whose failures are being lowered */
    int32_t solved_prefix; /* so many of the path's first squares are known to begin a solution */
    int32_t doomed_prefix; /* while measuring: so many are known to begin none */
    int32_t wrong_moves;   /* since the last solution or measuring */
    int32_t patience;      /* so many of those are put up with */
    int64_t work;          /* steps taken, and squares measured */
} Backtrack;

/* The maze needs a start and a goal, and must outlive the search. `max_length` is in places, or ANY_LENGTH.
 * False when memory runs out. */
bool backtrack_begin(Backtrack *search, const Maze *maze, BacktrackStyle style, int32_t max_length);
BacktrackStep backtrack_step(Backtrack *search);
void backtrack_free(Backtrack *search);

static inline bool backtrack_has_ended(BacktrackStep step)
{
    return step == BACKTRACK_FINISHED || step == BACKTRACK_NO_MEMORY;
}

/* Whether the maze has floor enough for a solution of more than `max_length` places. */
bool length_limit_matters(const Maze *maze, int32_t max_length);

/* peel.c: Peels a grid's dead ends: a floor cell with at most one standing neighbour goes, until none is
 * left.
 *
 * What stands afterwards is the core: the loops, the kept cells and the corridors between them. No path
 * between two standing cells uses a peeled one. The peeled cells form trees, each of which hangs from one
 * standing cell, or from nothing when its whole region went. */

/* A mark below DIRECTION_COUNT is the direction of the neighbour that the peeled cell hung from. */
typedef enum {
    PEEL_ROOT = DIRECTION_COUNT, /* peeled as the last cell of its region */
    PEEL_WALL,                   /* never was floor */
    PEEL_STANDING,
    PEEL_KEPT, /* standing, and never peeled */
} PeelMark;

typedef struct {
    Grid marks; /* a PeelMark or a Direction in place of each tile */

    const Grid *grid;
    const CellList *keep;
    int32_t marked_rows;
    Cell scan; /* the next cell to look at in reading order */
    Cell lead; /* the cell that the last peeled one hung from, which is looked at first; or NO_CELL */
} Peel;

/* `keep` lists floor cells that must stand, or is NULL. It and the grid must last until the peeling is done.
 * False when memory runs out, and then nothing is left to free. */
bool peel_begin(Peel *peel, const Grid *grid, const CellList *keep);

/* Looks at about `effort` cells. False when the peeling is done. */
bool peel_step(Peel *peel, int32_t effort);

/* Begins, and runs all the steps, in time linear in the area. */
bool peel_grid(Peel *peel, const Grid *grid, const CellList *keep);
void peel_free(Peel *peel);

/* The cell must lie on the grid. */
static inline uint8_t peel_mark(const Peel *peel, Cell cell)
{
    return peel->marks.tiles[grid_index(&peel->marks, cell)];
}

/* Bit d is set when the neighbour in direction d stands. */
static inline uint32_t peel_exits(const Peel *peel, Cell cell)
{
    const int32_t columns = peel->marks.columns;
    const uint8_t *mark = &peel->marks.tiles[grid_index(&peel->marks, cell)];
    const uint32_t left = cell.column > 0 && mark[-1] >= PEEL_STANDING;
    const uint32_t up = cell.row > 0 && mark[-columns] >= PEEL_STANDING;
    const uint32_t right = cell.column + 1 < columns && mark[1] >= PEEL_STANDING;
    const uint32_t down = cell.row + 1 < peel->marks.rows && mark[columns] >= PEEL_STANDING;
    return left << DIRECTION_LEFT | up << DIRECTION_UP | right << DIRECTION_RIGHT | down << DIRECTION_DOWN;
}

/* The first direction in a set of exits, or DIRECTION_COUNT if it is empty. */
static inline Direction exits_first(uint32_t exits)
{
    static const uint8_t FIRST[] = {DIRECTION_COUNT, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};
    return (Direction)FIRST[exits];
}

static inline bool exits_several(uint32_t exits)
{
    return (exits & (exits - 1)) != 0;
}

/* pockets.c: A pocket is a part of a maze that holds no goal and hangs off the rest by one square: a dead
 * end, or a whole hall with one door. Whoever enters must leave by the same square, so no solution does. */

/* Walls up the way into every pocket, in linear time. `grid` is the maze's own or a copy, and the maze needs
 * a start. False when memory runs out. */
bool pockets_seal(Grid *grid, const Maze *maze);

#endif
