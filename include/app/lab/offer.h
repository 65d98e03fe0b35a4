/* Putting another maze or puzzle on the bench, without ever losing edits unasked. */
#ifndef MAZEBOUND_APP_LAB_OFFER_H
#define MAZEBOUND_APP_LAB_OFFER_H

#include "app/lab/bench.h"

/* Takes over a maze to put on the bench, after asking if edits would be lost. `next` is as in IncomingMaze.
 */
void lab_offer_maze(Screen *screen, Maze *maze, const char *name, const char *path, const ScreenKind *next);

/* The same for a puzzle, from its editor or a screen on that. */
void lab_offer_puzzle(Screen *screen, const Puzzle *puzzle, const char *path);

/* Puts the incoming maze or puzzle there. A menu action. */
void lab_accept_incoming(Screen *screen);

#endif
