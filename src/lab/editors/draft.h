/* The maze and the puzzle that are being edited, with no SDL. */
#ifndef MAZEBOUND_LAB_EDITORS_DRAFT_H
#define MAZEBOUND_LAB_EDITORS_DRAFT_H

#include "base/failure.h"
#include "engine/levels/puzzle/hunt.h"
#include "maze/maze.h"
#include "maze/picture.h"

/* draft.c: The maze being edited, with all its changes, so that each can be undone. It always has a start and
 * a goal, on different floor squares unless it was opened so. */

typedef enum { CHANGE_TILE, CHANGE_START, CHANGE_GOAL, CHANGE_COST } ChangeKind;

/* Making a change a second time takes it back: a tile is flipped, an end swaps places with `cell`, or the
 * cell's cost with `cost`. */
typedef struct {
    ChangeKind kind;
    int32_t goal; /* which one */
    Cell cell;
    int32_t cost;
    bool begins_stroke;
} Change;

/* All zeroes is no maze. */
typedef struct {
    Maze maze;
    Change *changes;
    int32_t done; /* those after these have been undone */
    int32_t count;
    int32_t capacity;
    int32_t saved; /* `done` when it was last saved; -1 if no undoing leads back there */
    bool stroke_is_new;
} Draft;

/* Takes over a maze that has a start and a goal, in place of the one before. */
void draft_replace(Draft *draft, Maze *maze);
void draft_free(Draft *draft);

/* An open grid, from corner to corner. False when memory runs out. */
bool maze_make_blank(Maze *maze, int32_t rows, int32_t columns);

static inline bool draft_is_unsaved(const Draft *draft)
{
    return draft->done != draft->saved;
}

/* The changes until the next call are undone as one. */
static inline void draft_begin_stroke(Draft *draft)
{
    draft->stroke_is_new = true;
}

/* The cell must lie on the grid. These fail, changing nothing, where the maze would lose an end or line art
 * its rooms. An end that is put on a wall opens it. Only floor that is no end has a cost, so
 * a wall or an end takes its place. */
bool draft_set_tile(Draft *draft, Cell cell, Tile tile, Failure *failure);
bool draft_set_cost(Draft *draft, Cell cell, int32_t cost, Failure *failure);
bool draft_move_end(Draft *draft, ChangeKind end, int32_t goal, Cell cell, Failure *failure);

/* False if there is nothing to undo or redo. */
bool draft_undo(Draft *draft);
bool draft_redo(Draft *draft);

typedef struct {
    int32_t shortest; /* in places; 0 if there is no solution */
    int32_t regions;
    int32_t cheapest; /* the least cost; 0 if there is no solution, or no costly floor */
} DraftFacts;

/* Paints the maze with its regions and a shortest solution, or among costs a cheapest. False when memory runs
 * out. */
bool draft_paint(const Draft *draft, Picture *picture, DraftFacts *facts);

/* puzzle_draft.c: The puzzle being edited, and its earlier versions. Each has a player and an exit and keeps
 * to every limit, so it can always be solved, saved and shared. A change that fails names its cause and
 * changes nothing. */

/* Beyond so many, the oldest is forgotten. */
enum { PUZZLE_DRAFT_VERSIONS = 1000 };

/* All zeroes is no puzzle. */
typedef struct {
    Puzzle versions[PUZZLE_DRAFT_VERSIONS];
    int32_t shown; /* those after it have been undone */
    int32_t count;
    Puzzle saved; /* as it was opened or last saved; all zeroes if it is nowhere else */
    bool stroke_is_new;
} PuzzleDraft;

/* An open floor, with the player at its left and the exit at its right. */
Puzzle puzzle_blank(void);

/* The maze's squares, with its first goal as the exit. Fails if it does not fit. */
bool puzzle_from_maze(Puzzle *puzzle, const Maze *maze, Failure *failure);

/* Whether two puzzles play alike, whatever their titles. */
bool puzzle_plays_alike(const Puzzle *a, const Puzzle *b);

/* Whether one of a puzzle file's letters stands on the ground, rather than being it. */
bool letter_is_piece(char letter);

void puzzle_draft_replace(PuzzleDraft *draft, const Puzzle *puzzle);

static inline const Puzzle *puzzle_draft_now(const PuzzleDraft *draft)
{
    return &draft->versions[draft->shown];
}

bool puzzle_draft_is_unsaved(const PuzzleDraft *draft);

/* The changes until the next call are undone as one. */
static inline void puzzle_draft_begin_stroke(PuzzleDraft *draft)
{
    draft->stroke_is_new = true;
}

/* Puts a letter in place of whatever is on a cell of the board. The player and the exit move there. */
bool puzzle_draft_put(PuzzleDraft *draft, Cell cell, char letter, Failure *failure);

/* Moves the piece on one cell to another, leaving floor. */
bool puzzle_draft_move(PuzzleDraft *draft, Cell from, Cell to, Failure *failure);

/* These three are strokes of their own. The board grows and shrinks at the right and the bottom. */
bool puzzle_draft_resize(PuzzleDraft *draft, int32_t rows, int32_t columns, Failure *failure);
bool puzzle_draft_set_pots(PuzzleDraft *draft, int32_t pots, Failure *failure);
bool puzzle_draft_set_title(PuzzleDraft *draft, const char *title, Failure *failure);

/* False if there is nothing to undo or redo. */
bool puzzle_draft_undo(PuzzleDraft *draft);
bool puzzle_draft_redo(PuzzleDraft *draft);

#endif
