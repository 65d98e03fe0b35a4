/* A puzzle and its rules. */
#ifndef MAZEBOUND_ENGINE_LEVELS_PUZZLE_HUNT_H
#define MAZEBOUND_ENGINE_LEVELS_PUZZLE_HUNT_H

#include "base/failure.h"
#include "engine/hunter.h"

/* puzzle.c: A puzzle as it is written down: the ground, and where each piece begins. Assignment copies it. */

enum {
    PUZZLE_MAX_ROWS = 16,
    PUZZLE_MAX_COLUMNS = 24,
    PUZZLE_MAX_HUNTERS = 4,
    PUZZLE_MAX_COINS = 6,
    PUZZLE_MAX_POTS = 3,
    PUZZLE_MAX_POOLS = 16,
    PUZZLE_TITLE_CAPACITY = 64,
};

#define TILE_WATER TILE_VOID
#define PUZZLE_TILE_LETTERS ".#_"

/* Every piece stands on floor, on a cell of its own. Their order changes nothing in play. */
typedef struct {
    int32_t rows;
    int32_t columns;
    uint8_t tiles[PUZZLE_MAX_ROWS * PUZZLE_MAX_COLUMNS]; /* as in a Grid of that size */
    Cell player;
    Cell exit;
    int32_t coin_count;
    Cell coins[PUZZLE_MAX_COINS];
    int32_t hunter_count;
    Hunter hunters[PUZZLE_MAX_HUNTERS];
    int32_t pots;
    char title[PUZZLE_TITLE_CAPACITY]; /* printable UTF-8; may be empty */
} Puzzle;

/* A grid that borrows the tiles. */
static inline Grid puzzle_grid(Puzzle *puzzle)
{
    return (Grid){puzzle->rows, puzzle->columns, puzzle->tiles};
}

/* Beyond the edge is wall. */
Tile puzzle_tile(const Puzzle *puzzle, Cell cell);

/* The cell as a puzzle file has it: one of "#._@ECZR". */
char puzzle_letter(const Puzzle *puzzle, Cell cell);

/* Builds a puzzle from its letters, a cell at a time, on one that is zeroed but for its size. It fails,
 * naming the cause, for an unknown letter, a second player or exit, or one piece too many. */
void puzzle_begin(Puzzle *puzzle, int32_t rows, int32_t columns);
bool puzzle_put(Puzzle *puzzle, Cell cell, char letter, Failure *failure);

/* hunt.c: The rules of a puzzle, as one function without a clock: hunt_turn. Play, the solver, hints,
 * previews and the editor all call it. */

enum { SPOT_COLUMNS = 32, SPOT_COUNT = (PUZZLE_MAX_ROWS + 2) * SPOT_COLUMNS, GONE = 0 };

static inline Spot spot_of(Cell cell)
{
    return (Spot)((cell.row + 1) * SPOT_COLUMNS + cell.column + 1);
}

/* NO_CELL for GONE. */
static inline Cell spot_cell(Spot spot)
{
    return (Cell){spot / SPOT_COLUMNS - 1, spot % SPOT_COLUMNS - 1};
}

static inline Spot spot_step(Spot spot, Move move)
{
    static const int32_t OFFSETS[MOVE_COUNT] = {-1, -SPOT_COLUMNS, 1, SPOT_COLUMNS, 0};
    return (Spot)(spot + OFFSETS[move]);
}

/* All that changes in play. */
typedef struct {
    Spot player;
    Spot hunters[PUZZLE_MAX_HUNTERS]; /* in the puzzle's order; GONE once painted over */
    uint16_t painted;                 /* a bit for each pool */
    uint8_t coins;                    /* a bit for each that is taken */
    uint8_t pots;                     /* left */
} HuntPosition;

_Static_assert(1 << PUZZLE_MAX_POOLS <= GROUND_WALL, "each pool has a bit below the wall's");

/* A puzzle in the form that the rules read. */
typedef struct {
    uint32_t ground[SPOT_COUNT]; /* 0 for floor, GROUND_WALL, or the bit of a pool */
    uint8_t coin[SPOT_COUNT];    /* the bit of the coin there, or 0 */
    Spot exit;
    uint8_t all_coins;
    int32_t pool_count;
    int32_t hunter_count;
    HunterKind kinds[PUZZLE_MAX_HUNTERS];
    HuntPosition start;
} Hunt;

/* Fails, naming the cause, unless the puzzle has its ends and keeps to every limit. */
bool hunt_prepare(Hunt *hunt, const Puzzle *puzzle, Failure *failure);

typedef enum {
    HUNT_BLOCKED, /* no turn: the position is as it was */
    HUNT_GOES_ON,
    HUNT_CAUGHT,
    HUNT_WON,
} HuntOutcome;

/* Each hunter's steps in a turn, for showing them one by one. */
typedef struct {
    int32_t counts[PUZZLE_MAX_HUNTERS];
    Spot spots[PUZZLE_MAX_HUNTERS][RUNNER_STEPS];
} HuntSteps;

/* One turn. `steps` may be NULL. */
HuntOutcome hunt_turn(const Hunt *hunt, HuntPosition *position, Move move, HuntSteps *steps);

static inline bool hunt_is_caught(const HuntPosition *position)
{
    bool caught = false;
    for (int32_t i = 0; i < PUZZLE_MAX_HUNTERS; i++) {
        caught |= position->hunters[i] == position->player;
    }
    return caught;
}

static inline bool hunt_is_painted(const Hunt *hunt, const HuntPosition *position, Spot spot)
{
    return (hunt->ground[spot] & position->painted) != 0;
}

#endif
