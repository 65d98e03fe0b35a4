/* Random boards for the generator, and random changes to them. Nothing here knows whether one can be won. */
#ifndef MAZEBOUND_ENGINE_LEVELS_PUZZLE_SKETCH_H
#define MAZEBOUND_ENGINE_LEVELS_PUZZLE_SKETCH_H

#include "engine/levels/puzzle/sources.h"

/* A board with the tier's size and pieces. */
void sketch_begin(Puzzle *puzzle, const PuzzleTier *tier, Random *random);

/* Changes a cell or moves a piece. False, with the board as it was, if the change that it drew does not fit.
 */
bool sketch_change(Puzzle *puzzle, Random *random);

/* Whether all that is not wall is joined by edges, so that no cell is sealed off. */
bool sketch_is_whole(const Puzzle *puzzle);

/* A wall with no other beside it. Such specks look like litter, where lines of wall give a board its shape.
 */
bool sketch_is_lone_wall(const Puzzle *puzzle, Cell cell);

#endif
