/* Makes level 4's boards: draws mazes and coins until they pose a real choice, then zombies until the
 * planner finds a way past them. */
#ifndef MAZEBOUND_ENGINE_LIGHT_MAKER_H
#define MAZEBOUND_ENGINE_LIGHT_MAKER_H

#include "engine/board.h"

/* False when memory runs out. */
bool light_make_board(Board *board, const Recipe *recipe, Random *random);

#endif
