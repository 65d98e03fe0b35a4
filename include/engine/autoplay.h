/* Plays a game by itself: the planner's actions, through game_tick, one in TURN_TICKS. */
#ifndef MAZEBOUND_ENGINE_AUTOPLAY_H
#define MAZEBOUND_ENGINE_AUTOPLAY_H
#include "engine/game.h"

/* Plays the current try on from where it stands. False if the planner finds no way to win it. */
bool autoplay_try(Game *game);

/* Plays from the current try, or from the first stage, until the game is won or a try is not: game_is_won
 * tells which. It fails only where a board cannot be made, so a maze from a file must have been begun. */
bool autoplay_game(Game *game, Failure *failure);

#endif
