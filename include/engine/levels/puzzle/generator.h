/* Makes the puzzles of the seven tiers. A tier and a seed give the same puzzle everywhere, for good. */
#ifndef MAZEBOUND_ENGINE_LEVELS_PUZZLE_GENERATOR_H
#define MAZEBOUND_ENGINE_LEVELS_PUZZLE_GENERATOR_H

#include "base/date.h"
#include "engine/levels/puzzle/puzzle.h"

enum { PUZZLE_TIERS = 7 };

/* `tier` is 1 to PUZZLE_TIERS. It touches nothing else, so any thread may call it. False when memory runs
 * out. */
bool puzzle_generate(Puzzle *puzzle, int32_t tier, uint64_t seed);

/* Tier 1 on Monday, up to tier 7 on Sunday. */
static inline int32_t puzzle_tier_of_day(Day day)
{
    return day_weekday(day) + 1;
}

/* The daily puzzle, with its date as its title. */
bool puzzle_of_day(Puzzle *puzzle, Day day);

#endif
