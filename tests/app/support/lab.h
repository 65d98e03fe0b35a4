/* A player in the Lab. */
#ifndef MAZEBOUND_TESTS_APP_SUPPORT_LAB_H
#define MAZEBOUND_TESTS_APP_SUPPORT_LAB_H
#include "app/support/player.h"
#include "lab/screens/bench.h"

#define KEY(name) SDL_SCANCODE_##name

/* From the title to the Lab's first screen. A maze's text, if given, is dropped on it as "given.txt". */
Player *lab_visit(Player *player, const char *maze);

/* Runs frames, in which no time passes, until the screen has no work left. */
void lab_settle(Player *player);

/* The same until the verdict on the puzzle is final. */
void lab_await_verdict(Player *player);

/* Fails unless the line after the one that reads `name` reads `figure`. */
void assert_gauge(const Player *player, const char *name, const char *figure);

static inline const Maze *lab_maze(const Player *player)
{
    return &player->app.lab->draft.maze;
}

#endif
