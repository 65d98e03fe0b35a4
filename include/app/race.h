/* Starts a race against a replay. */
#ifndef MAZEBOUND_APP_RACE_H
#define MAZEBOUND_APP_RACE_H

#include "app/app.h"

/* Takes over a game that has a try, and leaves it all zeroes. When memory runs out, a notice says so and
 * nothing changes. */
void race_begin(App *app, Game *rival);

/* The command that starts one. A pad has no button of its own for trying again. */
static inline Command race_command(const Screen *screen)
{
    return screen->shell->pad.in_use ? COMMAND_HINT : COMMAND_RETRY;
}

#endif
