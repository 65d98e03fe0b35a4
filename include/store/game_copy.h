/* A copy of a game's record for another thread, kept up to date by handing over only what is new. A copy
 * borrows the game's boards, which never change, and is good for writing a replay but not for play. */
#ifndef MAZEBOUND_STORE_GAME_COPY_H
#define MAZEBOUND_STORE_GAME_COPY_H
#include "engine/game.h"

/* How far a game has come. */
typedef struct {
    int32_t entries;
    int32_t tries;
    int32_t tick;
} SavePoint;

typedef struct {
    Game game; /* its tries and entries are only those from these two on */
    int32_t first_try;
    int32_t first_entry;
} GameChanges;

/* Takes what has happened since the point. Free `changes->game` afterwards, even if memory ran out. */
bool game_changes_take(GameChanges *changes, const Game *game, SavePoint since);

/* A copy begins as all zeroes, and is freed as a game is. False if memory runs out, or changes were missed.
 */
bool game_copy_update(Game *copy, const GameChanges *changes);

#endif
