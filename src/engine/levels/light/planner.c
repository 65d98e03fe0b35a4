/* Depth-first search with pruning. Each turn tries its five choices, the one nearest to the next coin of the
 * best order first, and backs up when all have failed. Two things keep the search small, and neither can lose
 * a win: a choice is dropped if its steps could not win even without zombies (budget.h), or if the same cell,
 * coins and turn were met before with as many steps in hand. The stack is an array with an entry for each
 * turn. */
#include "engine/levels/light/proof.h"

#include "engine/forecast.h"
#include "engine/levels/light/light.h"

enum {
    CHOICES = DIRECTION_COUNT + 1,
    MAX_VISITS = 24000, /* keeps a hopeless search within one frame */
    MEMORY_SLOTS = 1 << 15,
};

/* One turn of the route under consideration. */
typedef struct {
    LightPosition position;
    LightPosition choices[CHOICES]; /* where this turn can lead, the most promising first */
    int32_t choice_count;
    int32_t tried;
} Branching;

/* The most steps with which a position has been reached. Coming back with no more cannot do better. */
typedef struct {
    uint32_t key; /* 0 in an empty slot */
    int32_t steps;
} Visit;

typedef struct {
    const Board *board;
    CoinOrder order;
    int32_t visits;
    bool cut_short;
    Forecast forecast;
    Branching turns[PLAN_TURNS];
    Visit memory[MEMORY_SLOTS];
} Search;

static bool is_first_visit(Search *search, int32_t turn, LightPosition position)
{
    const int32_t when_and_where =
        (turn + 1) * ARENA_ROWS * ARENA_COLUMNS + grid_index(&search->board->grid, position.cell);
    const uint32_t key = (uint32_t)when_and_where << MAX_COINS | position.coins;
    uint64_t slot = random_mix(key, 0) % MEMORY_SLOTS;
    while (search->memory[slot].key != 0 && search->memory[slot].key != key) {
        slot = (slot + 1) % MEMORY_SLOTS;
    }
    if (search->memory[slot].key == key && search->memory[slot].steps >= position.steps) {
        return false;
    }
    search->memory[slot] = (Visit){key, position.steps};
    return true;
}

/* The exit if it is in reach, else the best order's next coin while that can still win; else NULL. */
static const Distances *aim(const Search *search, LightPosition position)
{
    const Board *board = search->board;
    if (distances_at(&board->to_exit, position.cell) <= position.steps) {
        return &board->to_exit;
    }
    for (int32_t i = 0; i < search->order.count; i++) {
        const int32_t coin = search->order.coins[i];
        if (!coin_set_has(position.coins, coin)) {
            return budget_needed_by(board, position.coins, position.cell, coin) <= position.steps
                       ? &board->to_coin[coin]
                       : NULL;
        }
    }
    return NULL;
}

static LightPosition position_after(const Board *board, LightPosition position, Cell to)
{
    const int32_t coin = board_coin_at(board, to);
    LightPosition after = {to, position.coins,
                           cell_equal(to, position.cell) ? position.steps : position.steps - 1};
    if (coin >= 0 && !coin_set_has(position.coins, coin)) {
        after.coins = coin_set_with(position.coins, coin);
        after.steps += STEPS_PER_COIN;
    }
    return after;
}

static void insert_choice(Branching *turn, int32_t ranks[CHOICES], LightPosition choice, int32_t rank)
{
    int32_t place = turn->choice_count++;
    for (; place > 0 && ranks[place - 1] > rank; place--) {
        ranks[place] = ranks[place - 1];
        turn->choices[place] = turn->choices[place - 1];
    }
    ranks[place] = rank;
    turn->choices[place] = choice;
}

static void open_branching(Search *search, int32_t number, LightPosition position)
{
    const Board *board = search->board;
    const Distances *target = aim(search, position);
    Branching *turn = &search->turns[number];
    *turn = (Branching){.position = position};
    int32_t ranks[CHOICES];
    for (int32_t i = 0; i < CHOICES; i++) {
        const Cell to = i < DIRECTION_COUNT ? cell_step(position.cell, (Direction)i) : position.cell;
        if (!grid_is_floor(&board->grid, to) || !forecast_is_safe(&search->forecast, board, number, to)) {
            continue;
        }
        const LightPosition after = position_after(board, position, to);
        const int32_t needed = budget_needed(board, after.coins, to);
        if (needed <= after.steps) {
            /* With no aim left, the steps needed lead the way; a coin just taken counts as progress. */
            insert_choice(turn, ranks, after,
                          target != NULL ? distances_at(target, to)
                                         : budget_needed(board, position.coins, to));
        }
    }
    search->visits++;
}

/* Returns the number of turns in a winning route, or 0. */
static int32_t explore(Search *search, LightPosition start)
{
    int32_t number = 0;
    open_branching(search, number, start);
    while (number >= 0 && search->visits < MAX_VISITS) {
        Branching *turn = &search->turns[number];
        if (turn->tried == turn->choice_count) {
            number--;
            continue;
        }
        const LightPosition next = turn->choices[turn->tried++];
        if (cell_equal(next.cell, search->board->exit)) {
            return number + 1;
        }
        if (number + 1 == PLAN_TURNS) {
            search->cut_short = true;
        } else if (is_first_visit(search, number, next)) {
            open_branching(search, ++number, next);
        }
    }
    search->cut_short = search->cut_short || number >= 0;
    return 0;
}

static void search_from(Search *search, LightPosition position, Plan *plan)
{
    const bool caught_resting = cell_set_has(forecast_at(&search->forecast, 0, 0), position.cell);
    if (caught_resting || search->order.moves >= UNREACHED) {
        plan->result = PLAN_IMPOSSIBLE;
        return;
    }
    plan->count = explore(search, position);
    for (int32_t i = 0; i < plan->count; i++) {
        const Branching *turn = &search->turns[i];
        plan->actions[i] = action_towards(turn->position.cell, turn->choices[turn->tried - 1].cell);
    }
    if (plan->count == 0) {
        plan->result = search->cut_short ? PLAN_NOT_FOUND : PLAN_CORNERED;
    }
}

void light_planner_search(const Board *board, const State *state, Plan *plan)
{
    Search *search = calloc(1, sizeof *search);
    if (search == NULL) {
        plan->result = PLAN_NOT_FOUND;
        return;
    }
    const LightPosition position = {state->player, state->coins, state->own.light.steps_left};
    search->board = board;
    search->order = budget_best_order(board, position, 0);
    forecast_make(&search->forecast, board, state);
    search_from(search, position, plan);
    free(search);
}
