/* A board in play as text, a row a line: what `mazetool board` prints. */
#ifndef MAZEBOUND_FORMATS_BOARD_TEXT_H
#define MAZEBOUND_FORMATS_BOARD_TEXT_H

#include "engine/state.h"

/* The rows, each ending in a newline, to be freed by the caller. NULL when memory runs out.
 * Level 1's exit is there even while it is hidden. Z and R are drawn over everything, and @ over the rest.
 * A puzzle's paint is +. */
char *board_text(const Board *board, const State *state);

#endif
