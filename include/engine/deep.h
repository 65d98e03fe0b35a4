/* The Deep: twelve floors on one supply of light. Before each there are two stairs, a puzzle down either.
 *
 * A stair pays as it is taken, always more than its par, so perfect play gets through. What the light then
 * allows is kept by history.h, and the run by game.h. */
#ifndef MAZEBOUND_ENGINE_DEEP_H
#define MAZEBOUND_ENGINE_DEEP_H

#include "engine/board.h"

enum { DEEP_FLOORS = 12 };

/* A floor's board has its stair as its variant. */
typedef enum { STAIR_GENTLE, STAIR_STEEP, STAIR_COUNT } Stair;

/* Replays count on a released mode's amounts. */
typedef struct {
    int32_t first_light;
    int32_t pay_percent[STAIR_COUNT]; /* of the par */
} Supply;

extern const Supply DEEP_SUPPLY;

/* Rounded up. */
int32_t supply_pay(const Supply *supply, Stair stair, int32_t par);

/* Floors count from 0. */
int32_t deep_tier(int32_t floor, Stair stair);

/* What lies down a stair. Assignment copies it. */
typedef struct {
    Stair stair;
    Puzzle puzzle;
    int32_t par;
} Landing;

/* Begins the puzzle that lies down a stair. */
struct PuzzleMaker;
void deep_begin_puzzle(struct PuzzleMaker *maker, uint64_t seed, int32_t floor, Stair stair);

/* Makes it in one go. False when memory runs out. */
bool deep_make_landing(Landing *landing, uint64_t seed, int32_t floor, Stair stair);

/* Makes the prepared board. */
bool landing_to_board(Board *board, const Landing *landing, Failure *failure);

#endif
