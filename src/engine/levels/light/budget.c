/* Which coins, and in which order? Ten coins have millions of orders but only 1,024 sets, and what can still
 * be done depends only on the set taken and the coin taken last. So one answer is kept for each such pair, as
 * Held and Karp did for the travelling salesman: forwards for the fewest moves, and backwards for the steps
 * that must be in hand. With n coins, either costs about 2^n * n * n steps. */
#include "engine/levels/light/light.h"

#include "base/array.h"

enum { COIN_SETS = 1 << MAX_COINS, MOST_STEPS = FIRST_STEPS + MAX_COINS * STEPS_PER_COIN };

/* Dynamic programming over (coins taken, last coin). The set fixes the steps earned, so the way there with
 * the fewest moves is also the one that leaves the most in hand. */
typedef struct {
    Legs *legs;
    LightPosition position;
    int32_t spare;
    uint8_t moves[COIN_SETS][MAX_COINS]; /* 0 where no order gets there */
    int8_t before[COIN_SETS][MAX_COINS]; /* the coin before the last, or -1 */
    bool reached[COIN_SETS];             /* whether any order takes the set; few do */
    CoinOrder best;
} OrderSearch;

_Static_assert(MOST_STEPS <= UINT8_MAX, "a byte must hold the moves of any order");

static void note_win(OrderSearch *search, CoinSet taken, int32_t last, int32_t moves)
{
    CoinOrder *best = &search->best;
    const int32_t count = coin_set_size(taken & ~search->position.coins);
    best->fewest_coins = min_int(best->fewest_coins, count);
    if (moves >= best->moves) {
        return;
    }
    best->moves = moves;
    best->count = count;
    for (int32_t i = count - 1; last >= 0; i--) {
        best->coins[i] = last;
        const int32_t before = (int32_t)search->before[taken][last];
        taken &= ~coin_set_with(0, last);
        last = before;
    }
}

/* Tries every leg that begins on coin `last`, or for LEG_PLAYER where the player stands. */
static void try_legs(OrderSearch *search, CoinSet taken, int32_t last, int32_t moves)
{
    Legs *legs = search->legs;
    const int32_t earned = STEPS_PER_COIN * coin_set_size(taken & ~search->position.coins);
    const int32_t limit = search->position.steps + earned - search->spare;
    const int32_t to_exit = moves + legs_moves(legs, last, LEG_EXIT, limit - moves);
    if (to_exit <= limit) {
        note_win(search, taken, last, to_exit);
    }
    for (int32_t coin = 0; coin < legs->board->coin_count; coin++) {
        if (coin_set_has(taken, coin)) {
            continue;
        }
        const CoinSet with = coin_set_with(taken, coin);
        const int32_t total = moves + legs_moves(legs, last, coin, limit - moves);
        const int32_t known = search->moves[with][coin];
        if (total <= limit && (known == 0 || total < known)) {
            search->moves[with][coin] = (uint8_t)total;
            search->before[with][coin] = (int8_t)last;
            search->reached[with] = true;
        }
    }
}

CoinOrder budget_best_order_on(Legs *legs, LightPosition position, int32_t spare)
{
    const Board *board = legs->board;
    OrderSearch search = {legs, position, spare, .best = {.moves = UNREACHED, .fewest_coins = UNREACHED}};
    try_legs(&search, position.coins, LEG_PLAYER, 0);
    for (CoinSet taken = 0; taken < 1U << board->coin_count; taken++) {
        for (int32_t last = 0; search.reached[taken] && last < board->coin_count; last++) {
            if (search.moves[taken][last] != 0) {
                try_legs(&search, taken, last, search.moves[taken][last]);
            }
        }
    }
    return search.best;
}

CoinOrder budget_best_order(const Board *board, LightPosition position, int32_t spare)
{
    return budget_best_order_on(&(Legs){.board = board, .player = position.cell}, position, spare);
}

/* Where greed has led. */
typedef struct {
    int32_t last;
    CoinSet coins;
    int32_t steps;
} GreedyWalk;

/* The moves to the nearest coin, or all the steps in hand if none is nearer than that. */
static int32_t greedy_reach(Legs *legs, GreedyWalk at)
{
    int32_t reach = at.steps;
    for (int32_t coin = 0; coin < legs->board->coin_count; coin++) {
        if (!coin_set_has(at.coins, coin)) {
            reach = min_int(reach, legs_moves(legs, at.last, coin, reach));
        }
    }
    return reach;
}

bool budget_greed_wins(Legs *legs, LightPosition position)
{
    GreedyWalk open[MAX_COINS * MAX_COINS]; /* each coin taken leaves fewer than MAX_COINS ties to try */
    int32_t count = 0;
    open[count++] = (GreedyWalk){LEG_PLAYER, position.coins, position.steps};
    while (count > 0) {
        const GreedyWalk at = open[--count];
        if (legs_moves(legs, at.last, LEG_EXIT, at.steps) <= at.steps) {
            return true;
        }
        const int32_t reach = greedy_reach(legs, at);
        for (int32_t coin = 0; coin < legs->board->coin_count; coin++) {
            if (!coin_set_has(at.coins, coin) && legs_moves(legs, at.last, coin, reach) == reach) {
                open[count++] =
                    (GreedyWalk){coin, coin_set_with(at.coins, coin), at.steps - reach + STEPS_PER_COIN};
            }
        }
    }
    return false;
}

/* The table holds the steps that must be in hand on arriving at a coin, before it pays. */
static size_t table_entry(CoinSet with_coin, int32_t coin)
{
    return (size_t)with_coin * MAX_COINS + (size_t)coin;
}

int32_t budget_needed_by(const Board *board, CoinSet taken, Cell cell, int32_t coin)
{
    return distances_at(&board->to_coin[coin], cell) +
           board->own.light.budget_table[table_entry(coin_set_with(taken, coin), coin)];
}

int32_t budget_needed(const Board *board, CoinSet taken, Cell cell)
{
    int32_t needed = distances_at(&board->to_exit, cell);
    for (int32_t coin = 0; coin < board->coin_count; coin++) {
        if (!coin_set_has(taken, coin)) {
            needed = min_int(needed, budget_needed_by(board, taken, cell, coin));
        }
    }
    return needed;
}

bool budget_prepare(Board *board)
{
    board->own.light.budget_table = array_new(COIN_SETS * MAX_COINS, sizeof *board->own.light.budget_table);
    if (board->own.light.budget_table == NULL) {
        return false;
    }
    /* Larger sets first, since each entry rests on those with one coin more. */
    for (CoinSet taken = (1U << board->coin_count) - 1; taken > 0; taken--) {
        for (int32_t coin = 0; coin < board->coin_count; coin++) {
            if (coin_set_has(taken, coin)) {
                const int32_t needed = budget_needed(board, taken, board->coins[coin]) - STEPS_PER_COIN;
                board->own.light.budget_table[table_entry(taken, coin)] =
                    (int16_t)clamp_int(needed, 0, INT16_MAX);
            }
        }
    }
    return true;
}
