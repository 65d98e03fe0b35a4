/* How a game moves from one stage, board or try to the next. Each of these shows the play
 * screen afresh, over the title alone. */
#ifndef MAZEBOUND_APP_FLOW_H
#define MAZEBOUND_APP_FLOW_H

#include "app/app.h"
#include "maze/maze.h"

/* Picks the seed of the next game, unless the player has chosen it. */
void flow_roll_seed(App *app);

/* Saves the game in play, and sets up another that has no try yet. It shows no screen. */
void flow_replace_game(App *app, const GameSetup *setup);

void flow_new_game(App *app, const GameSetup *setup);

/* Plays a stage of the game in play on a prepared board, which it takes over. */
void flow_play_board(App *app, int32_t stage, Board *board);

/* A new game that begins on a prepared board, which it takes over. */
void flow_new_game_on(App *app, const GameSetup *setup, Board *board);

/* Plays a copy of the maze. It fails, changing nothing, if the maze cannot be won. */
bool flow_play_maze(App *app, const Maze *maze, const char *title, Failure *failure);

/* A new game of one puzzle, whose title becomes the game's. It fails, changing nothing, if it cannot be won.
 */
bool flow_play_puzzle(App *app, const Puzzle *puzzle, const GameSetup *setup, Failure *failure);

/* Shows the latest try as it stands. */
void flow_show_try(App *app);

/* Goes to a stage, by way of its question if it has one. `fresh` asks for a board other than its last. */
void flow_enter_stage(App *app, int32_t stage, bool fresh);

/* Makes the board and plays it. */
void flow_play_recipe(App *app, const Recipe *recipe);

/* Another try on the board that the stage last had, or on its first if it has had none. */
void flow_retry(App *app, int32_t stage);

/* After a win that is not the last. */
void flow_next_stage(App *app);

#endif
