/* Makes the puzzles of the seven tiers. A tier and a seed give the same puzzle everywhere, for good. */
#ifndef MAZEBOUND_ENGINE_LEVELS_PUZZLE_GENERATOR_H
#define MAZEBOUND_ENGINE_LEVELS_PUZZLE_GENERATOR_H

#include "base/date.h"
#include "engine/levels/puzzle/puzzle.h"

enum { PUZZLE_TIERS = 7 };

/* The detour is the par less the par without hunters. Besides, every piece of a generated puzzle matters. */
typedef struct {
    int32_t rows;
    int32_t columns;
    int32_t zombies;
    int32_t runners;
    int32_t coins;
    int32_t pots;
    int32_t least_par;
    int32_t most_par;
    int32_t least_detour;
} PuzzleTier;

/* Tiers count from 1. */
const PuzzleTier *puzzle_tier(int32_t tier);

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
