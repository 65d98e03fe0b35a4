#include "engine/levels/puzzle/hunt.h"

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
    const HuntField field = {hunt->ground, GROUND_WALL | (uint32_t)position->painted, SPOT_COLUMNS};
    for (int32_t i = 0; i < hunt->hunter_count; i++) {
        Spot *hunter = &position->hunters[i];
        if (*hunter != GONE && steps != NULL) {
            steps->counts[i] = hunter_move(field, hunt->kinds[i], hunter, position->player, steps->spots[i]);
        } else if (*hunter != GONE) {
            hunter_move(field, hunt->kinds[i], hunter, position->player, NULL);
        }
    }
    return hunt_is_caught(position) ? HUNT_CAUGHT : HUNT_GOES_ON;
}
