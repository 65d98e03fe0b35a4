/* The puzzle being edited, and its earlier versions. Each has a player and an exit and keeps to every limit,
 * so it can always be solved, saved and shared. A change that fails names its cause and changes nothing. */
#ifndef MAZEBOUND_LAB_PUZZLE_DRAFT_H
#define MAZEBOUND_LAB_PUZZLE_DRAFT_H

#include "engine/levels/puzzle/puzzle.h"
#include "maze/maze.h"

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
