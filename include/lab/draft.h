/* The maze being edited, with all its changes, so that each can be undone. It always has a start and a goal,
 * on different floor squares unless it was opened so. */
#ifndef MAZEBOUND_LAB_DRAFT_H
#define MAZEBOUND_LAB_DRAFT_H

#include "base/failure.h"
#include "lab/picture.h"

typedef enum { CHANGE_TILE, CHANGE_START, CHANGE_GOAL } ChangeKind;

/* Making a change a second time takes it back: a tile is flipped, or an end swaps places with `cell`. */
typedef struct {
    ChangeKind kind;
    int32_t goal; /* which one */
    Cell cell;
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
 * its rooms. An end that is put on a wall opens it. */
bool draft_set_tile(Draft *draft, Cell cell, Tile tile, Failure *failure);
bool draft_move_end(Draft *draft, ChangeKind end, int32_t goal, Cell cell, Failure *failure);

/* False if there is nothing to undo or redo. */
bool draft_undo(Draft *draft);
bool draft_redo(Draft *draft);

typedef struct {
    int32_t shortest; /* in places; 0 if there is no solution */
    int32_t regions;
} DraftFacts;

/* Paints the maze with its regions and a shortest solution. False when memory runs out. */
bool draft_paint(const Draft *draft, Picture *picture, DraftFacts *facts);

#endif
