/* A puzzle as it is written down: the ground, and where each piece begins. Assignment copies it. */
#ifndef MAZEBOUND_ENGINE_LEVELS_PUZZLE_PUZZLE_H
#define MAZEBOUND_ENGINE_LEVELS_PUZZLE_PUZZLE_H

#include "base/failure.h"
#include "maze/grid.h"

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

typedef enum { HUNTER_ZOMBIE, HUNTER_RUNNER, HUNTER_KIND_COUNT } HunterKind;

typedef struct {
    HunterKind kind;
    Cell cell;
} Hunter;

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

#endif
