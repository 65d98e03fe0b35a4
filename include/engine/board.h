/* A board: everything about a level that does not change while it is played. It owns its memory. */
#ifndef MAZEBOUND_ENGINE_BOARD_H
#define MAZEBOUND_ENGINE_BOARD_H

#include "base/failure.h"
#include "maze/bfs.h"
#include "maze/regions.h"

/* Recorded checksums cover these numbers: add new levels at the end. */
typedef enum {
    LEVEL_COINS,
    LEVEL_FLOOD,
    LEVEL_ZOMBIES,
    LEVEL_LIGHT,
    LEVEL_DESCENT,
    LEVEL_MAZE,
    LEVEL_COUNT
} LevelId;

enum {
    MAX_COINS = 10,
    MAX_ZOMBIES = 200,
    /* A board with zombies fits this arena, so that the planner can hold a row in one word. */
    ARENA_ROWS = 32,
    ARENA_COLUMNS = 64,
};

/* All that a generated board depends on. */
typedef struct {
    LevelId level;
    uint64_t seed;
    int32_t variant;       /* how many new boards were asked for before this one */
    int32_t wall_permille; /* level 3 */
    int32_t zombie_count;  /* level 3: 1 to MAX_ZOMBIES */
    int32_t size;          /* Descent: of a single maze, or 0 for one of a set */
    int32_t stage;         /* Descent: which of the set */
} Recipe;

typedef struct {
    Cell cell;
    uint64_t seed;
} ZombieStart;

typedef struct {
    /* Set by a generator, a reader or a test. */
    LevelId level;
    int32_t variant;
    int32_t wall_permille;
    Grid grid; /* in level 2, floor is green and wall is blue */
    Cell start;
    Cell exit;
    Cell map; /* or NO_CELL */
    int32_t coin_count;
    Cell coins[MAX_COINS];
    int32_t zombie_count;
    ZombieStart zombies[MAX_ZOMBIES];
    CellList goals; /* a maze from a file: all its exits, of which `exit` becomes the nearest */
    bool in_rooms;  /* a maze from a file: as in Maze, so that a step covers two squares */

    /* Worked out by board_prepare, each for the levels that need it. */
    uint64_t checksum;
    int32_t par;
    int32_t par_with_map;
    Regions regions;
    Distances to_exit;
    Distances to_coin[MAX_COINS];
    int16_t *budget_table;
} Board;

/* How many squares a step covers. */
static inline int32_t board_stride(const Board *board)
{
    return board->in_rooms ? 2 : 1;
}

/* An empty board, to be filled in and then prepared. */
void board_init(Board *board, LevelId level);

/* Checks that the board obeys its level's limits and can be won, zombies left aside, and works out its par.
 * It may be called again after a change. Whether or not it fails, the caller still frees the board. */
bool board_prepare(Board *board, Failure *failure);

/* Makes a prepared board that is proven winnable. It fails only when memory runs out, leaving nothing. */
bool board_generate(Board *board, const Recipe *recipe, Failure *failure);
void board_free(Board *board);

/* Measures `to_exit` and every `to_coin`. False when memory runs out. */
bool board_measure(Board *board);

/* Which coin lies on the cell, or -1. */
int32_t board_coin_at(const Board *board, Cell cell);

/* Whether the start, the exit, the map, a coin or a zombie's start is on the cell. */
bool board_has_piece_at(const Board *board, Cell cell);

/* Checks that every piece stands on floor, and that no coin shares its cell with another or with an end. */
bool board_check_pieces(const Board *board, Failure *failure);

#endif
