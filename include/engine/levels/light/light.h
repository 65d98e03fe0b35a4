/* Level 4. */
#ifndef MAZEBOUND_ENGINE_LEVELS_LIGHT_LIGHT_H
#define MAZEBOUND_ENGINE_LEVELS_LIGHT_LIGHT_H

#include "engine/board.h"
#include "engine/level.h"
#include "engine/state.h"
#include "maze/search.h"

/* The legs of a route on level 4: shortest walks from the player or a coin, to a coin or the exit. */

/* The ends of a leg are coins, by number, or these. */
enum { LEG_PLAYER = -1, LEG_EXIT = -1 };

/* Without `astar`, legs are read from the board, which must be measured. An A* search, made for the board's
 * floor, measures each when it is first needed: much less work for a board that may yet be thrown away. */
typedef struct {
    const Board *board;
    Cell player;
    AStar *astar;
    int32_t known_moves[MAX_COINS + 1][MAX_COINS + 1]; /* by the ends plus one; starts as zeroes */
} Legs;

/* A leg of more than `most` moves may come out as UNREACHED. */
static inline int32_t legs_moves(Legs *legs, int32_t from, int32_t to, int32_t most)
{
    const Board *board = legs->board;
    const Cell start = from == LEG_PLAYER ? legs->player : board->coins[from];
    if (legs->astar == NULL) {
        return distances_at(to == LEG_EXIT ? &board->to_exit : &board->to_coin[to], start);
    }
    int32_t *moves = &legs->known_moves[from + 1][to + 1];
    if (*moves == 0) {
        const Cell end = to == LEG_EXIT ? board->exit : board->coins[to];
        if (cell_distance(start, end) > most) {
            return UNREACHED;
        }
        *moves = astar_moves(legs->astar, start, end);
    }
    return *moves;
}

/* budget.c: The arithmetic of level 4's step budget, zombies left aside. What takes a board needs it
 * measured.
 *
 * A route is an order of coins with a shortest walk between each two. Such a walk may pass over a coin that
 * the order takes later or never, but that only brings steps sooner, so no answer here is changed by it. */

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

/* light.c: Level 4, Last Light: reach the exit on a budget of steps, which coins top up. */

extern const Rules LIGHT_RULES;

/* Whether the exit is within the steps left. */
bool light_reaches_exit(const Board *board, const State *state);

/* Whether no order of coins can win any more. The level goes on until the steps run out. */
bool light_is_doomed(const Board *board, const State *state);

/* prospects.c: What each coin in the light is worth from where the player stands, zombies left aside. */

typedef struct {
    /* The steps in hand on leaving each coin, after the richest of the shortest walks to it that keep off the
     * exit. 0 for a coin that is taken or in the dark, or that no such walk reaches. */
    int32_t steps[MAX_COINS];
} Prospects;

/* All 0 when memory runs out. */
Prospects light_prospects(const Board *board, const State *state);

#endif
