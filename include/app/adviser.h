/* Finds a puzzle's hint as a job. */
#ifndef MAZEBOUND_APP_ADVISER_H
#define MAZEBOUND_APP_ADVISER_H

#include "engine/game.h"
#include "engine/levels/puzzle/analysis.h"
#include "system/job.h"

/* Asks about the game as it stands, so cancel the job when the game changes. Its task is a HintSearch, which
 * holds no memory once it is done. NULL when memory runs out. */
Job *adviser_start(const Game *game);

#endif
