/* Checks that a screen's text can be read, in any window. */
#ifndef MAZEBOUND_TESTS_APP_SUPPORT_LAYOUT_H
#define MAZEBOUND_TESTS_APP_SUPPORT_LAYOUT_H
#include "app/support/player.h"

/* Whether a frame has a line that is shortened, too small, clipped, outside its room or over another in its
 * layer. If so, `fault` describes the first. */
bool layout_find_fault(const TextLog *log, Failure *fault);

/* Lays out the screen on show at 800x450, 1280x720 and 3840x2160 at each text size, and fails at any fault.
 * It also fails if the screen never comes to rest, or moves under reduced motion. It paints nothing, and
 * leaves the game as it was. `showing` is text that must be on the screen, and names it in messages. */
void assert_laid_out(Player *player, const char *showing);

#endif
