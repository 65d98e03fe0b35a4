/* Puzzles for tests. */
#ifndef MAZEBOUND_TESTS_SUPPORT_PUZZLES_H
#define MAZEBOUND_TESTS_SUPPORT_PUZZLES_H

#include "engine/levels/puzzle/hunt.h"

/* The rows are parted by '/'. */
Puzzle puzzle_drawn(const char *rows, int32_t pots);

/* Small and crowded, with any pieces, listed in reading order. Many cannot be won. */
Puzzle puzzle_at_random(Random *random);

Hunt hunt_of(const Puzzle *puzzle);

#endif
