/* Whole games, played through game_tick, and their replays as text. */
#ifndef MAZEBOUND_TESTS_SUPPORT_GAMES_H
#define MAZEBOUND_TESTS_SUPPORT_GAMES_H
#include "engine/game.h"

void games_begin(Game *game, GameSetup setup);
void games_enter(Game *game, int32_t stage, bool fresh);

/* Begins a try on a board drawn as for match_draw. */
void games_draw(Game *game, int32_t stage, const char *picture);

/* Begins a game on the text of a maze file. */
void games_begin_maze(Game *game, const char *text, const char *title);

bool games_act(Game *game, Action action);
void games_idle(Game *game, int32_t ticks);

/* Ticks with random actions of every kind, most of them none. */
void games_fumble(Game *game, int32_t ticks, Random *random);

/* The caller frees the text. */
char *games_text(const Game *game);

#define CAMPAIGN_FROM(stage, from_seed)                                                                      \
    ((GameSetup){                                                                                            \
        .seed = (from_seed), .first_stage = (stage), .wall_permille = NOT_SET, .zombie_count = NOT_SET})
#define HINT ((Action){.kind = ACTION_HINT})

#endif
