#include "engine/budget.h"

#include "maze/array.h"

enum { COIN_SETS = 1 << MAX_COINS, MOST_STEPS = FIRST_STEPS + MAX_COINS * STEPS_PER_COIN };

/* Dynamic programming over (coins taken, last coin). The set fixes the steps earned, so the way there with
 * the fewest moves is also the one that leaves the most in hand. */
typedef struct {
    const Board *board;
    Purse purse;
    int32_t spare;
    uint8_t moves[COIN_SETS][MAX_COINS]; /* 0 where no order gets there */
    int8_t before[COIN_SETS][MAX_COINS]; /* the coin before the last, or -1 */
    CoinOrder best;
} OrderSearch;

_Static_assert(MOST_STEPS <= UINT8_MAX, "a byte must hold the moves of any order");

static void note_win(OrderSearch *search, CoinSet taken, int32_t last, int32_t moves)
{
    CoinOrder *best = &search->best;
    const int32_t count = coin_set_size(taken & ~search->purse.coins);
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

/* Tries every leg that begins on coin `last`, or for -1 where the player stands. */
static void try_legs(OrderSearch *search, CoinSet taken, int32_t last, int32_t moves)
{
    const Board *board = search->board;
    const Cell cell = last < 0 ? search->purse.cell : board->coins[last];
    const int32_t earned = STEPS_PER_COIN * coin_set_size(taken & ~search->purse.coins);
    const int32_t limit = search->purse.steps + earned - search->spare;
    if (moves + distances_at(&board->to_exit, cell) <= limit) {
        note_win(search, taken, last, moves + distances_at(&board->to_exit, cell));
    }
    for (int32_t coin = 0; coin < board->coin_count; coin++) {
        const CoinSet with = coin_set_with(taken, coin);
        const int32_t total = moves + distances_at(&board->to_coin[coin], cell);
        const int32_t known = search->moves[with][coin];
        if (with != taken && total <= limit && (known == 0 || total < known)) {
            search->moves[with][coin] = (uint8_t)total;
            search->before[with][coin] = (int8_t)last;
        }
    }
}

CoinOrder budget_best_order(const Board *board, Purse purse, int32_t spare)
{
    OrderSearch search = {board, purse, spare, .best = {.moves = UNREACHED, .fewest_coins = UNREACHED}};
    try_legs(&search, purse.coins, -1, 0);
    for (CoinSet taken = 0; taken < 1U << board->coin_count; taken++) {
        for (int32_t last = 0; last < board->coin_count; last++) {
            if (search.moves[taken][last] != 0) {
                try_legs(&search, taken, last, search.moves[taken][last]);
            }
        }
    }
    return search.best;
}

static int32_t nearest_coin_distance(const Board *board, Purse purse)
{
    int32_t nearest = UNREACHED;
    for (int32_t coin = 0; coin < board->coin_count; coin++) {
        if (!coin_set_has(purse.coins, coin)) {
            nearest = min_int(nearest, distances_at(&board->to_coin[coin], purse.cell));
        }
    }
    return nearest;
}

bool budget_greed_wins(const Board *board, Purse purse)
{
    Purse open[MAX_COINS * MAX_COINS]; /* each coin taken leaves fewer than MAX_COINS ties to try */
    int32_t count = 0;
    open[count++] = purse;
    while (count > 0) {
        const Purse at = open[--count];
        if (distances_at(&board->to_exit, at.cell) <= at.steps) {
            return true;
        }
        const int32_t nearest = nearest_coin_distance(board, at);
        for (int32_t coin = 0; coin < board->coin_count && nearest <= at.steps; coin++) {
            if (!coin_set_has(at.coins, coin) && distances_at(&board->to_coin[coin], at.cell) == nearest) {
                open[count++] = (Purse){board->coins[coin], coin_set_with(at.coins, coin),
                                        at.steps - nearest + STEPS_PER_COIN};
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
           board->budget_table[table_entry(coin_set_with(taken, coin), coin)];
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
    board->budget_table = array_new(COIN_SETS * MAX_COINS, sizeof *board->budget_table);
    if (board->budget_table == NULL) {
        return false;
    }
    /* Larger sets first, since each entry rests on those with one coin more. */
    for (CoinSet taken = (1U << board->coin_count) - 1; taken > 0; taken--) {
        for (int32_t coin = 0; coin < board->coin_count; coin++) {
            if (coin_set_has(taken, coin)) {
                const int32_t needed = budget_needed(board, taken, board->coins[coin]) - STEPS_PER_COIN;
                board->budget_table[table_entry(taken, coin)] = (int16_t)clamp_int(needed, 0, INT16_MAX);
            }
        }
    }
    return true;
}
