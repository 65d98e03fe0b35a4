/* A perfect maze has exactly one way between any two cells, so the only choice is which coin comes first. A
 * breadth-first search from each coin and from the exit prices both orders; the cheaper is the par, and the
 * plan walks down those distances. The generator places the pieces at random until they lie far enough apart.
 */
#include "engine/levels/coins/coins.h"

#include "base/array.h"
#include "engine/format1.h"
#include "engine/level.h"

enum {
    ROWS = 21,
    COLUMNS = 70,
    COINS = 2,
    MIN_SPACING = 20,
    MIN_PAR = 150,
    MAX_PAR = 350,
    PLACINGS_PER_MAZE = 64,
    /* In a perfect maze, hunters could seldom be passed. Loops shorten the way. */
    NIGHT_LOOP_PERMILLE = 200,
    NIGHT_MIN_PAR = 100,
    NIGHT_PLACINGS_PER_MAZE = 8,
};

bool coins_exit_shown(const Board *board, const State *state)
{
    return coin_set_size(state->coins) == board->coin_count;
}

/* The moves from `from` to one coin, on to the other, and to the exit. */
static int32_t tour(const Board *board, Cell from, int32_t first)
{
    const Cell second = board->coins[1 - first];
    return distances_at(&board->to_coin[first], from) + distances_at(&board->to_coin[first], second) +
           distances_at(&board->to_exit, second);
}

static bool prepare(Board *board, Failure *failure)
{
    if (board->coin_count != COINS) {
        return FAIL(failure, "a Coins board has two coins");
    }
    if (!board_check_pieces(board, failure)) {
        return false;
    }
    if (!board_measure(board)) {
        return FAIL_NO_MEMORY(failure);
    }
    board->par = min_int(tour(board, board->start, 0), tour(board, board->start, 1));
    return true;
}

static void place_pieces(Board *board, Random *random)
{
    Cell *const pieces[] = {&board->start, &board->exit, &board->coins[0], &board->coins[1]};
    Cell taken[COUNT_OF(pieces)];
    for (int32_t i = 0; i < COUNT_OF(pieces); i++) {
        do {
            taken[i] = grid_random_cell_of(&board->grid, TILE_FLOOR, random);
        } while (cells_find(taken, i, taken[i]) >= 0);
        *pieces[i] = taken[i];
    }
    board->coin_count = COINS;
}

static bool is_worth_playing(const Board *board)
{
    int32_t spacing = min_int(distances_at(&board->to_exit, board->start),
                              distances_at(&board->to_coin[0], board->coins[1]));
    for (int32_t i = 0; i < COINS; i++) {
        spacing = min_int(spacing, distances_at(&board->to_coin[i], board->start));
        spacing = min_int(spacing, distances_at(&board->to_coin[i], board->exit));
    }
    return spacing >= MIN_SPACING && board->par >= (board_is_hunted(board) ? NIGHT_MIN_PAR : MIN_PAR) &&
           board->par <= MAX_PAR;
}

CarveSpec coins_carving(const Board *board)
{
    return (CarveSpec){ROWS, COLUMNS, .algorithm = CARVE_BACKTRACKER,
                       .loop_permille = board_is_hunted(board) ? NIGHT_LOOP_PERMILLE : 0,
                       .seed = board->own.carving_seed};
}

static Work draw_maze(Board *board, Random *random, int32_t placings)
{
    board->own.carving_seed = random_next(random);
    const CarveSpec spec = coins_carving(board);
    grid_free(&board->grid);
    if (!carve_maze(&board->grid, &spec)) {
        return WORK_FAILED;
    }
    for (int32_t placing = 0; placing < placings; placing++) {
        place_pieces(board, random);
        Failure failure;
        if (!board_prepare_ground(board, &failure)) {
            return WORK_FAILED;
        }
        if (is_worth_playing(board)) {
            return WORK_DONE;
        }
    }
    return WORK_GOES_ON;
}

static bool generate(Board *board, Generation *generation)
{
    Work work = WORK_GOES_ON;
    while (work == WORK_GOES_ON) {
        work = draw_maze(board, &generation->random, PLACINGS_PER_MAZE);
    }
    return work == WORK_DONE;
}

static Work draw_night(Board *board, Generation *generation)
{
    return draw_maze(board, &generation->random, NIGHT_PLACINGS_PER_MAZE);
}

static int32_t turns_to_win(const Board *board, Cell player, CoinSet coins, int32_t turn)
{
    (void)turn;
    if (coins == 0) {
        return min_int(tour(board, player, 0), tour(board, player, 1));
    }
    const int32_t left = coin_set_has(coins, 0) ? 1 : 0;
    return coin_set_has(coins, left) ? distances_at(&board->to_exit, player)
                                     : distances_at(&board->to_coin[left], player) +
                                           distances_at(&board->to_exit, board->coins[left]);
}

static void act(const Board *board, State *state, Action action, Events *events)
{
    walk_act(board, state, action, events);
    if (state->just_picked_up && coins_exit_shown(board, state)) {
        events_add(events, EVENT_EXIT_SHOWN, board->exit);
    }
}

static Outcome judge(const Board *board, const State *state)
{
    return coins_exit_shown(board, state) && cell_equal(state->player, board->exit) ? OUTCOME_WON
                                                                                    : OUTCOME_PLAYING;
}

static int32_t best_moves(const Board *board, const State *state)
{
    return tour(board, board->start, state->first_coin);
}

static void plan_tour(const Board *board, const State *state, Plan *plan)
{
    Cell cell = state->player;
    const int32_t first = tour(board, cell, 0) <= tour(board, cell, 1) ? 0 : 1;
    const int32_t order[COINS] = {first, 1 - first};
    for (int32_t i = 0; i < COINS; i++) {
        if (!coin_set_has(state->coins, order[i])) {
            cell = plan_add_walk(plan, &board->to_coin[order[i]], cell, 1);
        }
    }
    plan_add_walk(plan, &board->to_exit, cell, 1);
}

const Rules COINS_RULES = {
    .id = LEVEL_COINS,
    .name = "Coins",
    .max_rows = 128,
    .max_columns = 128,
    .max_coins = COINS,
    .generate = generate,
    .draw_night = draw_night,
    .turns_to_win = turns_to_win,
    .word = "coins",
    .tile_letters = ".#",
    .hash_board = format1_hash_plain_board,
    .hash_state = format1_hash_plain_state,
    .prepare = prepare,
    .check = walk_check,
    .act = act,
    .judge = judge,
    .best_moves = best_moves,
    .plan = plan_tour,
};
