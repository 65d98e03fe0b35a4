#include "engine/levels/puzzle/hunt.h"

#include <stddef.h>

enum { UNNUMBERED_WATER = GROUND_WALL << 1 };

static void number_pool(Hunt *hunt, Spot first, uint32_t pool)
{
    Spot stack[SPOT_COUNT];
    int32_t count = 0;
    stack[count++] = first;
    hunt->ground[first] = pool;
    while (count > 0) {
        const Spot spot = stack[--count];
        for (Move move = 0; move < MOVE_WAIT; move++) {
            const Spot next = spot_step(spot, move);
            if (hunt->ground[next] == UNNUMBERED_WATER) {
                hunt->ground[next] = pool;
                stack[count++] = next;
            }
        }
    }
}

static bool lay_ground(Hunt *hunt, const Puzzle *puzzle, Failure *failure)
{
    static const uint32_t GROUNDS[] = {
        [TILE_FLOOR] = 0, [TILE_WALL] = GROUND_WALL, [TILE_WATER] = UNNUMBERED_WATER};
    for (int32_t spot = 0; spot < SPOT_COUNT; spot++) {
        hunt->ground[spot] = GROUND_WALL;
    }
    for (int32_t row = 0; row < puzzle->rows; row++) {
        for (int32_t column = 0; column < puzzle->columns; column++) {
            hunt->ground[spot_of((Cell){row, column})] =
                GROUNDS[puzzle->tiles[row * puzzle->columns + column]];
        }
    }
    for (int32_t spot = SPOT_COLUMNS; spot < (puzzle->rows + 1) * SPOT_COLUMNS; spot++) {
        if (hunt->ground[spot] != UNNUMBERED_WATER) {
            continue;
        }
        if (hunt->pool_count == PUZZLE_MAX_POOLS) {
            const Cell cell = spot_cell((Spot)spot);
            return FAIL(failure, "a puzzle has at most %d pools; one more begins at (%d, %d)",
                        PUZZLE_MAX_POOLS, cell.row, cell.column);
        }
        number_pool(hunt, (Spot)spot, 1U << hunt->pool_count++);
    }
    return true;
}

bool hunt_prepare(Hunt *hunt, const Puzzle *puzzle, Failure *failure)
{
    if (!cell_exists(puzzle->player) || !cell_exists(puzzle->exit)) {
        return FAIL(failure, "the puzzle has no %s", cell_exists(puzzle->player) ? "exit E" : "player @");
    }
    *hunt = (Hunt){.exit = spot_of(puzzle->exit),
                   .all_coins = (uint8_t)((1U << puzzle->coin_count) - 1),
                   .hunter_count = puzzle->hunter_count,
                   .start = {.player = spot_of(puzzle->player), .pots = (uint8_t)puzzle->pots}};
    for (int32_t i = 0; i < puzzle->coin_count; i++) {
        hunt->coin[spot_of(puzzle->coins[i])] = (uint8_t)(1U << i);
    }
    for (int32_t i = 0; i < puzzle->hunter_count; i++) {
        hunt->kinds[i] = puzzle->hunters[i].kind;
        hunt->start.hunters[i] = spot_of(puzzle->hunters[i].cell);
    }
    return lay_ground(hunt, puzzle, failure);
}

static void paint(const Hunt *hunt, HuntPosition *position, uint32_t pool)
{
    position->pots--;
    position->painted |= (uint16_t)pool;
    for (int32_t i = 0; i < hunt->hunter_count; i++) {
        if (hunt->ground[position->hunters[i]] == pool) {
            position->hunters[i] = GONE;
        }
    }
}

/* False if the way is blocked. */
static bool step_or_paint(const Hunt *hunt, HuntPosition *position, Move move)
{
    const Spot to = spot_step(position->player, move);
    const uint32_t unpainted = hunt->ground[to] & ~(uint32_t)position->painted;
    if (unpainted == GROUND_WALL || (unpainted != 0 && position->pots == 0)) {
        return false;
    }
    if (unpainted != 0) {
        paint(hunt, position, unpainted);
    }
    position->player = to;
    return true;
}

static int32_t sign_of(int32_t difference)
{
    return (difference > 0) - (difference < 0);
}

/* The first open step towards the player, or `from` itself. */
static Spot step_towards(const Hunt *hunt, const HuntPosition *position, Spot from, bool may_slant)
{
    const uint32_t closed = GROUND_WALL | (uint32_t)position->painted;
    const int32_t across = sign_of(position->player % SPOT_COLUMNS - from % SPOT_COLUMNS);
    const int32_t upright = sign_of(position->player / SPOT_COLUMNS - from / SPOT_COLUMNS) * SPOT_COLUMNS;
    /* Arithmetic, not branches: a processor cannot guess where walls are, and solving is mostly this. */
    const int32_t slant = may_slant & ((hunt->ground[from + across + upright] & closed) == 0);
    const int32_t goes_across = slant | ((across != 0) & ((hunt->ground[from + across] & closed) == 0));
    const int32_t goes_upright = slant | (!goes_across & ((hunt->ground[from + upright] & closed) == 0));
    return (Spot)(from + goes_across * across + goes_upright * upright);
}

static void move_hunter(const Hunt *hunt, HuntPosition *position, int32_t hunter, HuntSteps *steps)
{
    const bool runs = hunt->kinds[hunter] == HUNTER_RUNNER;
    for (int32_t step = 0; step < (runs ? RUNNER_STEPS : 1); step++) {
        const Spot to = step_towards(hunt, position, position->hunters[hunter], !runs);
        if (steps != NULL && to != position->hunters[hunter]) {
            steps->spots[hunter][steps->counts[hunter]++] = to;
        }
        position->hunters[hunter] = to;
    }
}

HuntOutcome hunt_turn(const Hunt *hunt, HuntPosition *position, Move move, HuntSteps *steps)
{
    if (steps != NULL) {
        *steps = (HuntSteps){.counts = {0}};
    }
    if (!step_or_paint(hunt, position, move)) {
        return HUNT_BLOCKED;
    }
    if (hunt_is_caught(position)) {
        return HUNT_CAUGHT;
    }
    position->coins |= hunt->coin[position->player];
    /* The player leaves before the hunters move, so a runner at the heels is no danger on the last step. */
    if (position->player == hunt->exit && position->coins == hunt->all_coins) {
        return HUNT_WON;
    }
    for (int32_t i = 0; i < hunt->hunter_count; i++) {
        if (position->hunters[i] != GONE) {
            move_hunter(hunt, position, i, steps);
        }
    }
    return hunt_is_caught(position) ? HUNT_CAUGHT : HUNT_GOES_ON;
}
