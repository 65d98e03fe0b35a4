/* A game: a list of stages played in a row, and every try at them. It owns the boards that it is handed.
 *
 * The caller asks what board a stage needs, generates or loads it, and hands it over. Then it ticks. */
#ifndef MAZEBOUND_ENGINE_GAME_H
#define MAZEBOUND_ENGINE_GAME_H

#include "engine/level.h"

typedef enum { MODE_CAMPAIGN, MODE_DESCENT, MODE_DESCENT_SET, MODE_MAZE, MODE_COUNT } Mode;

enum { CAMPAIGN_STAGES = 4, NOT_SET = -1 };

typedef struct {
    Mode mode;
    uint64_t seed;
    int32_t first_stage;
    int32_t wall_permille; /* NOT_SET to ask */
    int32_t zombie_count;  /* NOT_SET to earn them in level 2 */
    int32_t size;          /* of a single Descent maze */
    char title[64];        /* of a maze from a file: printable UTF-8 */
} GameSetup;

/* How a try stands. */
typedef struct {
    Outcome outcome;
    int32_t moves;
    int32_t ticks;
    int32_t stars;
} Score;

typedef struct {
    int32_t stage;
    const Board *board;
    Score score;
} Try;

typedef struct {
    GameSetup setup;
    Board **boards;
    int32_t board_count;
    int32_t board_capacity;
    Try *tries; /* the last one is being played */
    int32_t try_count;
    int32_t try_capacity;
    State state;
} Game;

/* A game that has no try yet. */
void game_init(Game *game, const GameSetup *setup);
void game_free(Game *game);

int32_t game_stage_count(const Game *game);
LevelId game_stage_level(const Game *game, int32_t stage);

/* The board that a stage needs: the one that the seed gives it or, if `fresh`, the one after its last. The
 * wall probability is the setup's, or the last one used, or the default. */
Recipe game_recipe(const Game *game, int32_t stage, bool fresh);

/* Begins a try on a prepared board, which the game takes over even if this fails. */
bool game_play(Game *game, int32_t stage, Board *board, Failure *failure);

/* Generates the board and begins a try on it. */
bool game_play_recipe(Game *game, int32_t stage, const Recipe *recipe, Failure *failure);

/* Begins another try on the board that the stage last had. */
bool game_retry(Game *game, int32_t stage, Failure *failure);

/* The rest need a try to have begun. */
static inline const Try *game_try(const Game *game)
{
    return &game->tries[game->try_count - 1];
}
static inline const Board *game_board(const Game *game)
{
    return game_try(game)->board;
}

/* One tick of the current try, as level_tick. */
bool game_tick(Game *game, Action action, Events *events);

/* Whether the last stage has been won. */
bool game_is_won(const Game *game);

/* The latest try at a stage, or the latest that won it; NULL if there is none. */
const Try *game_last_try(const Game *game, int32_t stage);
const Try *game_last_win(const Game *game, int32_t stage);
int32_t game_tries_at(const Game *game, int32_t stage);

/* Whether level 2 earned more zombies than level 3 takes. */
bool game_zombies_capped(const Game *game);

typedef struct {
    int32_t stages_won;
    int32_t moves; /* these three over each stage's latest win */
    int32_t par;
    int32_t stars;
    int64_t ticks; /* over every try */
} Totals;

Totals game_totals(const Game *game);

#endif
