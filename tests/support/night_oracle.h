/* The rules of a night, written a second time from their description, and a plain breadth-first search. Of
 * the engine it uses only the board's data and the wandering zombies' walk. */
#ifndef MAZEBOUND_TESTS_SUPPORT_NIGHT_ORACLE_H
#define MAZEBOUND_TESTS_SUPPORT_NIGHT_ORACLE_H
#include "engine/state.h"

enum { NIGHT_WAIT = DIRECTION_COUNT, NIGHT_MOVES, NIGHT_MOST_TURNS = 2000 };

typedef struct {
    const Board *board;
    Cell zombies[NIGHT_MOST_TURNS / 2 + 1][MAX_ZOMBIES]; /* after each beat */
} NightWorld;

typedef struct {
    Cell player;
    Cell hunters[MAX_HUNTERS];
    CoinSet coins;
    int32_t light;
    int32_t turn;
} NightPlace;

typedef enum { NIGHT_BLOCKED, NIGHT_GOES_ON, NIGHT_WON, NIGHT_CAUGHT, NIGHT_DARK } NightResult;

/* The caller frees it. */
NightWorld *night_world(const Board *board);
NightPlace night_start(const NightWorld *world);

/* `move` is a Direction or NIGHT_WAIT. */
NightResult night_turn(const NightWorld *world, NightPlace *place, int32_t move);

enum { NIGHT_NO_WIN = -1, NIGHT_TOO_LARGE = -2 };

/* The fewest turns that win from there, or one of those two. */
int32_t night_fewest_turns(const NightWorld *world, NightPlace from, int32_t most_places);

#endif
