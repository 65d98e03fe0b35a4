/* The board of flood fill, union-find and Descent: a random field or the bench's maze, and what a teacher has
 * changed on it. All of that is in the demo's spec, so a change makes a new spec, to begin again from. */
#ifndef MAZEBOUND_LAB_FIELD_H
#define MAZEBOUND_LAB_FIELD_H

#include "base/failure.h"
#include "lab/demo.h"

enum { FIELD_SIZES = 5, FIELD_MAX_SIDE = 128 };

/* Whether the maze is small enough to take the place of a random field. */
bool field_takes_maze(const Maze *maze);

/* Takes the next board, or with -1 the one before. They form a ring: the fields from the smallest up, and
 * then the maze if it fits. */
void field_choose_board(DemoSpec *spec, int32_t change);

/* Forgets the edits and the origin, as for a new seed. */
void field_clear(FieldSpec *field);

/* Changes a cell of the demo's board in `spec`: its colour, or whether it is open. It fails on one of
 * Descent's ends, and after MAX_FIELD_EDITS. Union-find opens a cell as one more step at its end. It cannot
 * part a set, so to shut a cell it reads the whole board again. */
bool field_edit(DemoSpec *spec, const Demo *demo, Cell cell, Failure *failure);

/* For the demos' own use. Both make `demo->field` as it is before any edit, and are false when memory runs
 * out. A random one has so many walls in a thousand. */
bool field_lay(Demo *demo, int32_t permille, Random *random);
bool field_lay_descent(Demo *demo);

/* Applies the edits, each of which takes a cell to the next of so many tiles. */
void field_apply_edits(Demo *demo, int32_t tile_count);

#endif
