/* The rules of a puzzle, as one function without a clock: hunt_turn. Play, the solver, hints, previews and
 * the editor all call it. */
#ifndef MAZEBOUND_ENGINE_LEVELS_PUZZLE_HUNT_H
#define MAZEBOUND_ENGINE_LEVELS_PUZZLE_HUNT_H

#include "engine/levels/puzzle/puzzle.h"

/* The first four are in the order of Direction. */
typedef enum { MOVE_LEFT, MOVE_UP, MOVE_RIGHT, MOVE_DOWN, MOVE_WAIT, MOVE_COUNT } Move;
#define MOVE_LETTERS "LURDW"

/* A cell's number on a board with a rim of wall, so that no step needs a test for the edge. */
typedef uint16_t Spot;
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

enum { GROUND_WALL = 1 << PUZZLE_MAX_POOLS };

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

enum { RUNNER_STEPS = 2 };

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
