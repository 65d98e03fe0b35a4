/* A screen that comes by itself, as at a win or a loss, may meet keys that were meant for the one before. So
 * until there has been time to see it, and the keys have been still for a moment, it takes only what is
 * harmless there. A screen that the player chose takes every key at once. */
#ifndef MAZEBOUND_UI_UNSEEN_H
#define MAZEBOUND_UI_UNSEEN_H

#include "ui/screen.h"

/* The time to see a screen, the stillness that ends a flurry of keys, and the most that the two add up to. */
enum { UNSEEN_MS = 500, UNSEEN_STILL_MS = 300, UNSEEN_LONGEST_MS = 2000 };

/* As screens_settle, after a change that the player did not ask for. A new screen on top is then unseen. */
void screens_settle_unbidden(Shell *shell);

/* Whether the input is to be dropped. One that is dropped keeps the screen unseen a little longer. */
bool unseen_ignores(Screen *screen, const Input *input);

#endif
