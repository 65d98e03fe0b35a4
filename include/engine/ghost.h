/* A recorded game as a rival. At each stage it runs its latest win, or else its latest try.
 *
 * A race is an ordinary game on copies of those boards. The game knows nothing of the ghost, which has no
 * state either: its place is looked up in its route by the player's clock. */
#ifndef MAZEBOUND_ENGINE_GHOST_H
#define MAZEBOUND_ENGINE_GHOST_H

#include "engine/route.h"

/* All zeroes is no ghost. Assignment moves it. */
typedef struct {
    Game game;
    Route routes[GAME_MAX_STAGES]; /* all zeroes where it never came */
} Ghost;

/* Takes over a game that has a try. When memory runs out it is false, and leaves the game alone. */
bool ghost_open(Ghost *ghost, Game *game);
void ghost_free(Ghost *ghost);

/* The game that races it. That is never a daily game, nor one of the book. */
GameSetup ghost_race_setup(const Ghost *ghost);

/* NULL where the ghost never came. */
static inline const Board *ghost_board(const Ghost *ghost, int32_t stage)
{
    return ghost->routes[stage].board;
}

/* The route that runs beside a try; NULL if the try is on another board. */
const Route *ghost_beside(const Ghost *ghost, const Try *try);

/* How far the player finished ahead of the ghost, over the boards that both won. */
typedef struct {
    int32_t boards;
    int64_t amount; /* in ticks, or in turns; below 0 for a lag */
    bool in_turns;
} Lead;

Lead ghost_lead(const Ghost *ghost, const Try *try);
Lead ghost_total_lead(const Ghost *ghost, const Game *game);

#endif
