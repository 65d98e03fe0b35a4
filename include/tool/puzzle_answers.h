/* The answers that `mazetool puzzle` gives about a file. Each prints to standard output. */
#ifndef MAZEBOUND_TOOL_PUZZLE_ANSWERS_H
#define MAZEBOUND_TOOL_PUZZLE_ANSWERS_H

#include "engine/levels/puzzle/puzzle.h"
#include "formats/flags.h"

/* The par, a best solution and the code. */
ExitStatus puzzle_answer_par(const Puzzle *puzzle, Failure *failure);

/* Whether the text holds only moves, in either case, and spacing. It may hold none. */
bool puzzle_check_moves(const char *letters, Failure *failure);

/* What comes of the moves. `output` is as for campaign_write_replay. */
ExitStatus puzzle_answer_moves(const Puzzle *puzzle, const char *letters, const char *output,
                               Failure *failure);

#endif
