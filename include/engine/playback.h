/* A recorded game, played again. */
#ifndef MAZEBOUND_ENGINE_PLAYBACK_H
#define MAZEBOUND_ENGINE_PLAYBACK_H

#include "engine/game.h"

/* route.c: Where a try went, and when: the way that the player took, or a best one. */

typedef struct {
    int32_t tick; /* the rules' clock just after the action, which in a puzzle counts turns */
    Cell cell;    /* where the player then stood, or the cell that was filled */
    bool filled;
} Waypoint;

/* The start, and then a waypoint for each action that stands: hints and undone turns are left out. */
typedef struct {
    const Board *board; /* borrowed */
    Waypoint *points;
    int32_t count;
    int32_t capacity;
    Outcome outcome;
    int32_t moves; /* as they are scored, so on a hunted board with the undone ones */
} Route;

/* Both are false when memory runs out, and leave the route all zeroes. The best takes the par. */
bool route_of_try(Route *route, const Game *game, const Try *try);
bool route_best(Route *route, const Board *board);
void route_free(Route *route);

/* The index of the last waypoint that is reached by that tick. */
int32_t route_reached(const Route *route, int32_t tick);

static inline int32_t route_ticks(const Route *route)
{
    return route->points[route->count - 1].tick;
}

/* ghost.c: A recorded game as a rival. At each stage it runs its latest win, or else its latest try.
 *
 * A race is an ordinary game on copies of those boards. The game knows nothing of the ghost, which has no
 * state either: its place is looked up in its route by the player's clock. */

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

/* playback.c: Plays one recorded try again, through the same rules that played it first. */

typedef struct {
    const Game *game; /* borrowed */
    int32_t try_index;
    int32_t played; /* of the try's entries */
    Cell aim;       /* named by the latest action played that names a cell, or NO_CELL */
    State state;
    History history;
    bool drifted; /* an entry was refused or missed its checksum; `state` is then that of its tick */
} Playback;

/* The playback must be zeroed or in use, as also for playback_begin_towards. */
void playback_begin(Playback *playback, const Game *game, int32_t try_index);
void playback_free(Playback *playback);

static inline const Try *playback_try(const Playback *playback)
{
    return &playback->game->tries[playback->try_index];
}

/* Plays the next tick, or the next hint, which takes no time. False, with no events, at the try's end: when
 * its entries are played and its clock has reached `score.ticks`, or the level is over, or it has drifted. */
bool playback_step(Playback *playback, Events *events);

/* For readers: plays the current try's entries and lets its clock run on to `ticks`, which gives the game
 * its state and the try its score. If the try drifts, it is false, and `drift_tick` says where. */
bool playback_restore(Game *game, int32_t ticks, int32_t *drift_tick);

/* So many ticks are a step of long work. */
enum { PLAYBACK_STEP_TICKS = 8192 };

/* playback_restore, a step at a time. The game must not move in between. */
void playback_begin_restoring(Playback *playback, Game *game, int32_t ticks);
Work playback_restore_step(Playback *playback, Game *game, int32_t *drift_tick);

/* For readers: forgets the current try, and puts the game back as the one before it ended. */
void playback_drop_try(Game *game);

/* Begins the try that holds a time counted from the start of the whole game, or the end if it is later, and
 * returns the `history.clock` to step to. A try lasts one tick longer than its clock, so that both its start
 * and its end can be seen. */
int32_t playback_begin_towards(Playback *playback, const Game *game, int64_t position);
int64_t playback_position(const Playback *playback);
int64_t playback_length(const Game *game);

#endif
