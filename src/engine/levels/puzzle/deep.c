#include "engine/levels/puzzle/sources.h"

#include "base/random.h"
#include "engine/levels/puzzle/level.h"

enum { FLOORS_PER_TIER = 2 };

/* If the steep stair paid twice its par, always taking it would beat never taking it even for the sloppy. */
const Supply DEEP_SUPPLY = {.first_light = 20, .pay_percent = {[STAIR_GENTLE] = 150, [STAIR_STEEP] = 175}};

int32_t deep_tier(int32_t floor, Stair stair)
{
    return 1 + floor / FLOORS_PER_TIER + (stair == STAIR_STEEP);
}

void deep_begin_puzzle(PuzzleMaker *maker, uint64_t seed, int32_t floor, Stair stair)
{
    puzzle_maker_begin(maker, deep_tier(floor, stair), random_mix(random_mix(seed, (uint64_t)floor), stair));
}

bool deep_make_landing(Landing *landing, uint64_t seed, int32_t floor, Stair stair)
{
    PuzzleMaker maker;
    deep_begin_puzzle(&maker, seed, floor, stair);
    puzzle_maker_step(&maker, INT32_MAX);
    *landing = (Landing){stair, maker.best.puzzle, maker.best.par};
    return maker.made;
}

bool landing_to_board(Board *board, const Landing *landing, Failure *failure)
{
    if (!puzzle_to_board(board, &landing->puzzle, failure)) {
        return false;
    }
    board->variant = (int32_t)landing->stair;
    return true;
}
