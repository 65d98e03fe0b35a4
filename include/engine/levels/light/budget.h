/* The arithmetic of level 4's step budget, zombies left aside. What takes a board needs it measured.
 *
 * A route is an order of coins with a shortest walk between each two. Such a walk may pass over a coin that
 * the order takes later or never, but that only brings steps sooner, so no answer here is changed by it. */
#ifndef MAZEBOUND_ENGINE_LEVELS_LIGHT_BUDGET_H
#define MAZEBOUND_ENGINE_LEVELS_LIGHT_BUDGET_H

#include "engine/levels/light/legs.h"
#include "engine/state.h"

enum { FIRST_STEPS = 24, STEPS_PER_COIN = 16 };

/* Where the player stands, and with what. */
typedef struct {
    Cell cell;
    CoinSet coins;
    int32_t steps;
} LightPosition;

typedef struct {
    int32_t moves;        /* UNREACHED if no order wins */
    int32_t fewest_coins; /* over all winning orders */
    int32_t count;
    int32_t coins[MAX_COINS];
} CoinOrder;

/* The winning order with the fewest moves, among those that end every leg with `spare` steps in hand. */
CoinOrder budget_best_order(const Board *board, LightPosition position, int32_t spare);

/* The same on legs whose player stands at the position, as also below. */
CoinOrder budget_best_order_on(Legs *legs, LightPosition position, int32_t spare);

/* Whether "walk to the nearest coin until the exit is in reach" wins, for any way of settling ties. */
bool budget_greed_wins(Legs *legs, LightPosition position);

/* Builds `board->own.light.budget_table`, which the two functions below need. False when memory runs out. */
bool budget_prepare(Board *board);

/* The fewest steps in hand with which a player on `cell` can win; by way of `coin` first, for the second. */
int32_t budget_needed(const Board *board, CoinSet taken, Cell cell);
int32_t budget_needed_by(const Board *board, CoinSet taken, Cell cell, int32_t coin);

#endif
