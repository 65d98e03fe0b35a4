/* What does not change while a level is played. */
#ifndef MAZEBOUND_ENGINE_BOARD_H
#define MAZEBOUND_ENGINE_BOARD_H

#include "base/failure.h"
#include "engine/night.h"
#include "maze/bfs.h"

/* board.c: A board: everything about a level that does not change while it is played. It owns its memory. */

typedef struct Rules Rules;

enum {
    MAX_COINS = 10,
    MAX_ZOMBIES = 200,
    DEFAULT_WALL_PERMILLE = 450,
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
    int32_t night;         /* the campaign's */
} Recipe;

typedef struct {
    Cell cell;
    uint64_t seed;
} ZombieStart;

typedef struct {
    const Rules *rules;
    LevelId level; /* the rules' own, for looking up the level's view and controls */

    /* Set by a generator, a reader or a test. */
    int32_t variant; /* these two as in the recipe, or 0 where it had no use for them */
    int32_t wall_permille;
    int32_t night; /* as in the recipe */
    Grid grid;
    bool in_rooms; /* as in Maze, so that a step covers two squares */
    Cell start;
    Cell exit;

    /* The pieces that several levels share. A level that has none leaves the count at 0. */
    int32_t coin_count;
    Cell coins[MAX_COINS];
    int32_t zombie_count;
    ZombieStart zombies[MAX_ZOMBIES];
    int32_t hunter_count; /* a night's: see chase.h */
    Hunter hunters[MAX_HUNTERS];

    /* Worked out by board_prepare; the distances only if the level asks for them. */
    uint64_t checksum;
    int32_t par;
    Distances to_exit;
    Distances to_coin[MAX_COINS];
    uint32_t *field; /* if it is hunted, by Spot: GROUND_WALL, or the CoinSet that lies there */

    OwnBoard own;
} Board;

/* How many squares a step covers. */
static inline int32_t board_stride(const Board *board)
{
    return board->in_rooms ? 2 : 1;
}

/* An empty board, to be filled in and then prepared. */
void board_init(Board *board, const Rules *rules);

/* Checks that the board obeys its level's limits and can be won, zombies left aside, and works out its par.
 * It may be called again after a change. Whether or not it fails, the caller still frees the board. */
bool board_prepare(Board *board, Failure *failure);

/* What a step of long work gives. A step takes about a millisecond. */
typedef enum { WORK_GOES_ON, WORK_DONE, WORK_FAILED } Work;

/* All zeroes has not begun, and the last step leaves it so again. */
typedef struct {
    const struct LongPreparation *kind;
    void *own;        /* what the level keeps between steps */
    int32_t permille; /* how far it has come */
} Preparation;

/* board_prepare, a step at a time. The board must not move in between. */
Work board_prepare_step(Board *board, Preparation *preparation, Failure *failure);

/* For one that is given up half way. */
void preparation_free(Preparation *preparation);

/* Only the quick part of preparing, for a generator: the par of a hunted board then leaves hunters aside. */
bool board_prepare_ground(Board *board, Failure *failure);

void board_free(Board *board);

/* A prepared board with memory of its own, for which no long work is done again. If it fails, there is
 * nothing to free. */
bool board_copy(Board *copy, const Board *board, Failure *failure);

/* The same for every prepared board that has this one's answer, however it was come by. Stored data holds it.
 */
uint64_t board_identity(const Board *board);

/* Measures `to_exit` and every `to_coin`. False when memory runs out. */
bool board_measure(Board *board);

/* Which coin lies on the cell, or -1. */
int32_t board_coin_at(const Board *board, Cell cell);

/* Whether the start, the exit, a coin, or a zombie's or a hunter's start is on the cell. */
bool board_has_piece_at(const Board *board, Cell cell);

/* Checks that every piece stands on floor, and that no coin shares its cell with another or with an end. */
bool board_check_pieces(const Board *board, Failure *failure);

/* Checks that a piece to be picked up, named as in "the map", lies on floor and on neither end. */
bool board_check_pickup(const Board *board, const char *piece, Cell cell, Failure *failure);

/* zombie.c: How a zombie walks. A walk depends on the zombie's seed, the beat and the walls, and on nothing
 * else, so its whole future is known. Recorded games rely on every detail of it: it must never change. */

typedef enum {
    GAIT_NONE,   /* the level has no zombies */
    GAIT_ROAM,   /* to any of the eight neighbours that is floor */
    GAIT_PATROL, /* four ways, turning back only at a dead end */
} Gait;

typedef struct {
    Cell from; /* before the last beat */
    Cell cell;
    Cell next; /* after the coming beat */
} Zombie;

Zombie zombie_wake(const Grid *grid, Gait gait, const ZombieStart *start);

/* Takes the step of beat number `beat`, the first being 1. */
void zombie_step(const Grid *grid, Gait gait, const ZombieStart *start, int32_t beat, Zombie *zombie);

#endif
